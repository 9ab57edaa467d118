// What a match has to tell a player while its game goes on.

import { t } from "../../i18n.js";
import { markup } from "../../markup.js";
import { sessionStore } from "../../storage.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { Answer } from "../loading/answer.js";
import { buzz, sound } from "../page/sounds.js";
import { nextOpponentButton, standIns } from "./match-rivals.js";

/** @import { Room } from "../room.js" */

const LOOK_EVERY_MS = 2000;

/** The room, while its player is warned that they are about to be out. @type {Room | null} */
let warnedIn = null;
/** @type {Answer<boolean>} */
const isAnyoneLooking = new Answer();
let looks = 0;
let isLookDue = false;

/** @param {Room} room */
export function notice(room) {
  const { view } = room;
  const warning = view.policy?.idlers.find(({ player }) => player === view.you);
  if (warning && !warnedIn) {
    sound("call");
    buzz();
  }
  warnedIn = warning ? room : null;
  if (warning) {
    const clock = html`<time-left aria-live="off" .timer=${warning.out_in_ms}></time-left>`;
    const here = html`<button class="button small green" @click=${stayIn}>${t("match-here")}</button>`;
    return card(markup("match-still-there", { clock }), here);
  }
  if (view.players.some(({ id }) => id === view.you)) noteOwnResult(room);
  if (!room.isPlaying) return nothing;
  if (!room.me)
    return card(leftOut(room), nextOpponentButton(room, t("match-next"), "small red"), "low");
  const whyUnrated = standIns(room);
  if (!whyUnrated) return nothing;
  // It is gone before the board comes, which would otherwise move just as play begins.
  if (view.phase === "countdown" && !view.has_begun) return card(whyUnrated, nothing, "low");
  return isSomeoneLooking(room)
    ? card(t("match-someone-looking"), nextOpponentButton(room, t("match-switch"), "small red"))
    : nothing;
}

/** @param {Room} room */
function ownResultKey({ view }) {
  return `own-result ${view.code} ${view.you}`;
}

/** A rematch takes the podium away from whoever was still reading it. @param {Room} room */
function noteOwnResult(room) {
  const [key, gameId] = [ownResultKey(room), room.view.summary?.game_id ?? null];
  if (sessionStore.get(key) !== gameId) sessionStore.set(key, gameId);
}

/** @param {Room} room */
function leftOut(room) {
  const gameId = sessionStore.get(ownResultKey(room));
  if (!gameId) return t("match-out");
  return html`${t("match-rematch-missed")}
    <a href="${room.site.base}/games/${gameId}">${t("match-own-result")}</a>`;
}

/** @param {unknown} words @param {unknown} button @param {string} [place] */
function card(words, button, place = "") {
  return html`<aside class="card host-request match-notice ${place}">
    <p class="status" role="alert">${words}</p>${button}
  </aside>`;
}

/** Only someone who plays alone asks, so a busy server is hardly asked at all. @param {Room} room */
function isSomeoneLooking(room) {
  if (!isLookDue) {
    isLookDue = true;
    setTimeout(() => {
      isLookDue = false;
      looks += 1;
      room.redraw();
    }, LOOK_EVERY_MS);
  }
  return isAnyoneLooking.latest(room, `/play/${room.view.game}/looking`, looks);
}

function stayIn() {
  if (warnedIn && !warnedIn.pending("still_here").length) warnedIn.send({ type: "still_here" });
}

// Someone who is thinking may touch the board without making a move.
for (const sign of ["click", "keydown"]) addEventListener(sign, stayIn);
