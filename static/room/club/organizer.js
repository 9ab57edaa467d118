// The cards on which an organizer says who each visitor is. They show only between games.

import { addStyles } from "../../add-styles.js";
import { avatar } from "../../avatar.js";
import { t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { OnDemand } from "../loading/on-demand.js";
import { notify } from "../page/notices.js";
import { titledDialog } from "../page/widgets.js";
import { receptionOf, sendAnswer } from "./reception.js";

/**
 * @import { Room } from "../room.js"
 * @import { MemberChoice, VisitorCard } from "./reception.js"
 */

/** So many fit on a big screen, and leave a phone's lobby in reach. The next comes as one goes. */
const MOST_CARDS = 2;

const noticeStyles = new OnDemand(() => [addStyles("waiting-notice")], t("club-tools-failed"));

/** The member whom the organizer has picked for a visitor. @type {Map<string, string>} */
const picked = new Map();
/** The visitors whose answers are on their way. @type {Set<string>} */
const answering = new Set();

/** @param {Room} room */
function waiting(room) {
  return room.isPlaying ? [] : (receptionOf(room)?.visitors ?? []);
}

/** @param {Room} room */
export function visitorCards(room, card = ownCard) {
  const all = waiting(room);
  if (!all.length) return nothing;
  const n = all.length - MOST_CARDS;
  return html`<div class="visitor-cards">
    ${all.slice(0, MOST_CARDS).map((visitor) => card(room, visitor))}
    ${n > 0 ? html`<small>${t("club-room-more-visitors", { n })}</small>` : nothing}
  </div>`;
}

/** For a big screen, which the whole room reads. @param {Room} room */
export function publicVisitorsButton(room) {
  return visitorsButton(room, publicCard);
}

/** @param {Room} room @param {typeof ownCard} card */
function visitorsButton(room, card) {
  const n = waiting(room).length;
  if (!n) return nothing;
  const list = () =>
    waiting(room).length ? visitorCards(room, card) : html`<p>${t("club-room-no-visitors")}</p>`;
  const open = () => room.setDialog(() => titledDialog(room, t("club-room-visitors"), list()));
  return html`<button class="button small yellow" aria-haspopup="dialog" @click=${open}>${t("club-room-waiting", { n })}</button>`;
}

/** After a game it lies over a phone's title. The lobby has the cards. @param {Room} room */
export function visitorsNotice(room) {
  if (room.view.phase === "lobby" || !waiting(room).length) return nothing;
  noticeStyles.load(room);
  if (!noticeStyles.module) return nothing;
  return html`<aside class="waiting-notice" aria-label=${t("club-room-visitors")}>${visitorsButton(room, ownCard)}</aside>`;
}

/** @param {Room} room @param {VisitorCard} visitor */
function ownCard(room, visitor) {
  const { player, claim, suggested } = visitor;
  const members = receptionOf(room)?.members ?? [];
  const member = members.find(({ id }) => id === (picked.get(player) ?? suggested));
  const name = nameInRoom(room, visitor);
  const words = claim
    ? markup("club-room-says", { name, claim: verbatim(claim) })
    : markup("club-room-newcomer", { name });
  /** @param {MemberChoice} one */
  const confirm = (one) => {
    const label = markup("club-room-this-is", { name: verbatim(one.name) });
    return answerButton(room, player, label, { answer: "known", member: one.id }, "green");
  };
  return html`<section class="card visitor-card">
    <p class="asking">${avatar(visitor)}<span>${words}</span></p>
    ${member ? [warnings(room, member), confirm(member)] : nothing}
    ${newcomerButtons(room, player)} ${picker(room, player, members, !!member)}
  </section>`;
}

/** It names no member, and so looks the same whether or not a visitor has guessed a name right.
 * @param {Room} room @param {VisitorCard} visitor */
function publicCard(room, visitor) {
  const name = nameInRoom(room, visitor);
  const words = visitor.claim
    ? markup("club-room-says-played", { name })
    : markup("club-room-newcomer", { name });
  return html`<section class="card visitor-card">
    <p class="asking">${avatar(visitor)}<span>${words}</span></p>
    ${newcomerButtons(room, visitor.player)}
    <a class="button small" href="${room.site.base}/rooms/${room.view.code}" target="_blank">${t("club-room-member-in-private")}</a>
    <small>${t("club-room-member-in-private-note")}</small>
  </section>`;
}

/** @param {Room} room @param {VisitorCard} visitor */
function nameInRoom(room, { player, name }) {
  return verbatim(room.everyone.find(({ id }) => id === player)?.name ?? name);
}

/** @param {Room} room @param {string} visitor */
function newcomerButtons(room, visitor) {
  return html`<div class="buttons">
    ${answerButton(room, visitor, t("club-room-new-member"), { answer: "new" })}
    ${answerButton(room, visitor, t("club-room-just-visiting"), { answer: "visiting" })}
  </div>`;
}

/** @param {Room} room @param {string} visitor @param {unknown} label
 * @param {{answer: string, member?: string}} answer */
function answerButton(room, visitor, label, answer, color = "") {
  return html`<button class="button small ${color}" aria-busy=${answering.has(visitor)} @click=${() => send(room, visitor, answer)}><span>${label}</span></button>`;
}

/** What an organizer should know before they vouch for someone.
 * @param {Room} room @param {MemberChoice} member */
function warnings(room, member) {
  const name = verbatim(member.name);
  const isHere = room.everyone.some(
    ({ id, connected }) => connected && member.devices.includes(id),
  );
  return [
    isHere && markup("club-room-already-here", { name }),
    member.is_organizer && markup("club-room-is-organizer", { name }),
  ].map((words) => (words ? html`<p class="caution">${words}</p>` : nothing));
}

/** Picking only changes whom the button names, so that a slip of the finger merges nobody.
 * @param {Room} room @param {string} player @param {MemberChoice[]} members
 * @param {boolean} hasOne */
function picker(room, player, members, hasOne) {
  /** @param {Event} event */
  const pick = (event) => {
    const menu = /** @type {HTMLSelectElement} */ (event.target);
    picked.set(player, menu.value);
    room.redraw();
  };
  const label = hasOne ? t("club-room-someone-else") : t("club-room-pick-member");
  const chosen = picked.get(player) ?? "";
  return html`<select aria-label=${label} @change=${pick}>
    <option value="" .selected=${!chosen}>${label}</option>
    ${members.map(({ id, name }) => html`<option value=${id} .selected=${id === chosen} translate="no">${name}</option>`)}
  </select>`;
}

/** @param {Room} room @param {string} visitor @param {object} answer */
async function send(room, visitor, answer) {
  if (answering.has(visitor)) return;
  answering.add(visitor);
  room.redraw();
  const { dialog } = room;
  const problem = await sendAnswer(room, { visitor, ...answer });
  answering.delete(visitor);
  if (problem) notify(problem, { untilSeen: true });
  else picked.delete(visitor);
  if (room.dialog === dialog && !waiting(room).length) room.dialog = null;
  room.redraw();
}
