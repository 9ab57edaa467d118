// This player's place in the room's club, and for an organizer its waiting visitors. The view holds
// none of it, and only tells when to ask again. server/clubs/nights/reception.py has the answer.

import { shieldScreen } from "../../double-taps.js";
import { t } from "../../i18n.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { organizing, visiting } from "../club.js";
import { notify } from "../page/notices.js";

/**
 * @import { Room } from "../room.js"
 * @typedef {{player: string, name: string, color: string, emblem: string, claim: string | null,
 *   suggested: string | null}} VisitorCard
 * @typedef {{id: string, name: string, is_organizer: boolean, devices: string[]}} MemberChoice
 * @typedef {object} Reception
 * @property {"visitor" | "removed" | "member" | "organizer"} status
 * @property {string | null} claim
 * @property {boolean} has_come_back
 * @property {VisitorCard[]} visitors
 * @property {MemberChoice[]} members
 */

const ANSWER_WITHIN_MS = 15_000;
const RETRY_AFTER_MS = 3000;

/** By player, since a device may have several. @type {Map<string | null, Reception>} */
const receptions = new Map();
/** Those whom this page has known as visitors. @type {Set<string | null>} */
const visited = new Set();
/** What the room was like when it was last asked. */
let askedFor = { state: "", people: "" };
let requests = 0;
let latestShown = 0;

/** @param {Room} room */
export function receptionOf({ view }) {
  return receptions.get(view.you);
}

/** @param {Room} room */
export function isInClub(room) {
  return ["member", "organizer"].includes(receptionOf(room)?.status ?? "");
}

/** For a member. It opens beside the room, which goes on. @param {Room} room */
export function clubLink(room, look = "") {
  if (!isInClub(room)) return nothing;
  return html`<a class=${look} href="${room.site.base}/clubs/${room.view.club?.id}" target="_blank">${t("club-room-page")}</a>`;
}

/** Whether an organizer has let them into the club since this page was opened. @param {Room} room */
export function isJustConfirmed(room) {
  return visited.has(room.view.you) && isInClub(room);
}

/** Asks again if the answer may have changed, though not while a game is on. @param {Room} room */
export function followReception(room) {
  const { you, revision } = room.view;
  const known = receptionOf(room);
  if (known && room.isPlaying) return;
  const [state, people] = [[you, revision].join(), room.everyone.map(({ id }) => id).join()];
  const mayHaveVisitor = known?.status === "organizer" && people !== askedFor.people;
  if (state === askedFor.state && !mayHaveVisitor) return;
  askedFor = { state, people };
  refresh(room);
}

/** A visitor says who they are. @param {Room} room @param {unknown} name */
export function sendClaim(room, name) {
  return change(room, `rooms/${room.view.code}/claims`, { name });
}

/** An organizer says who a visitor is. @param {Room} room @param {object} answer */
export function sendAnswer(room, answer) {
  return change(room, `clubs/${room.view.club?.id}/answers`, answer);
}

/** @param {Room} room @param {string} path @param {object} body
 * @returns {Promise<string | null>} what went wrong, if anything */
async function change(room, path, body) {
  try {
    const response = await request(room, path, { method: "POST", body: JSON.stringify(body) });
    const problem = response.ok ? null : (await response.json()).message;
    await refresh(room);
    return problem;
  } catch {
    return t("club-room-not-sent");
  }
}

/** @param {Room} room */
async function refresh(room) {
  const { you, code } = room.view;
  const number = ++requests;
  /** @type {Reception | null} */
  const answer = await request(room, `rooms/${code}/reception`)
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  if (answer?.visitors.length) await organizing.load(room);
  if (answer?.status === "visitor" || answer?.status === "removed") await visiting.load(room);
  if (number < latestShown) return;
  if (answer) {
    latestShown = number;
    return adopt(room, you, answer);
  }
  setTimeout(() => {
    askedFor.state = "";
    room.redraw();
  }, RETRY_AFTER_MS);
}

/** @param {Room} room @param {string} path @param {RequestInit} [options] */
function request({ view, site }, path, options) {
  const deadline = new AbortController();
  setTimeout(() => deadline.abort(), ANSWER_WITHIN_MS);
  return fetch(`${site.base}/${path}${view.you ? `?player=${view.you}` : ""}`, {
    headers: { Accept: "application/json", "Content-Type": "application/json" },
    signal: deadline.signal,
    ...options,
  });
}

/** @param {Room} room @param {string | null} you @param {Reception} reception */
function adopt(room, you, reception) {
  const offers = (/** @type {VisitorCard[]} */ cards = []) =>
    cards.map(({ player, suggested }) => [player, suggested]).join();
  // A tap that was meant for something else must not tell the club who a stranger is.
  const hasNewButtons =
    reception.visitors.length > 0 &&
    offers(reception.visitors) !== offers(receptions.get(you)?.visitors);
  if (hasNewButtons && !room.isPlaying) shieldScreen();
  if (reception.status === "visitor") visited.add(you);
  const wasInClub = isInClub(room);
  receptions.set(you, reception);
  // Only the lobby has a card that says so.
  if (!wasInClub && isJustConfirmed(room) && room.view.phase !== "lobby" && visiting.module)
    notify(visiting.module.welcome(room), { untilSeen: true });
  room.redraw();
}
