// The chat's panel, and the dialog that mutes a player. They are loaded when first opened.

import { addStyles } from "../../add-styles.js";
import { avatar } from "../../avatar.js";
import { t } from "../../i18n.js";
import { verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { choice, icon, titledDialog } from "../page/widgets.js";
import { logOf, mayChat, shownLines, speakerOf } from "./chat.js";
import { allCheers } from "./cheers.js";
import { mutedHere, muteHere } from "./muting.js";
import { interruptTyping, noteTyping } from "./trailing-keys.js";

/**
 * @import { RoomView } from "../../wire.js"
 * @import { Line, Speaker } from "./chat-log.js"
 * @import { Room } from "../room.js"
 * @typedef {Line & {isPending?: boolean}} ShownLine
 */

/** As server/rooms/model/commands.py has it. */
const MAX_CHAT_LENGTH = 200;
const COUNT_FROM = 170;

export const styled = addStyles("chat");

/** The panel, as the room's dialog. @type {(() => unknown) | undefined} */
let content;

/** A phone's keyboard covers the page without making it smaller. chat.css keeps clear of it. */
function measureKeyboard() {
  const { offsetTop, height, scale } = /** @type {VisualViewport} */ (visualViewport);
  const { style } = document.documentElement;
  style.setProperty("--visible-top", `${scale > 1.01 ? 0 : offsetTop}px`);
  style.setProperty("--visible-height", `${height * scale}px`);
}

for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, measureKeyboard);

/** @param {Room} room */
export function isOpen(room) {
  return room.dialog === content;
}

/** @param {Room} room */
export function open(room) {
  const log = logOf(room);
  // The field is filled only once, since writing to it would disturb a word that is being composed.
  const { draft } = log;
  content = () => titledDialog(room, t("room-chat"), [lines(room), composer(room, draft)]);
  log.markRead();
  measureKeyboard();
  room.setDialog(content);
  // On a phone the field would bring up the keyboard, over what its owner came to read.
  const first = matchMedia("(pointer: coarse)").matches ? ".chat-lines" : ".composer input";
  /** @type {HTMLElement | null} */ (document.querySelector(first))?.focus();
}

/** The panel closes for play, even as a game begins in which a team may open it again. It closes
 * for a podium too, unless a line is half typed.
 * @param {Room} room @param {RoomView} before */
export function makeWay(room, before) {
  const { phase } = room.view;
  const isPodium = phase !== before.phase && ["finished", "night-over"].includes(phase);
  const isStart = room.isPlaying && !!before.night;
  const mustClose = !mayChat(room) || isStart || (isPodium && !logOf(room).draft);
  if (!isOpen(room) || !mustClose) return;
  room.dialog = null;
  interruptTyping();
  // A dialog gives the focus back to what opened it, where a racer's next space would press that.
  queueMicrotask(() => {
    const table = /** @type {HTMLElement | null} */ (document.querySelector("main.table"));
    if (!document.activeElement?.closest(".stage")) table?.focus({ preventScroll: true });
  });
}

/** @param {Room} room */
function lines(room) {
  const me = speakerOf(room, room.view.you);
  const pending = me
    ? room.pending("say").map(({ text }) => ({ speaker: me, text, isPending: true }))
    : [];
  const all = [...shownLines(room), ...pending];
  return html`<div class="chat-lines" role="group" aria-label=${t("chat-lines")} tabindex="0">
    ${
      all.length
        ? html`<ol>${all.map((one, index) => line(room, one, all[index - 1]))}</ol>`
        : html`<p class="aside">${t("chat-empty")}</p>`
    }
  </div>`;
}

/** @param {Room} room @param {ShownLine} one @param {ShownLine} [previous] */
function line(room, one, previous) {
  const speaker = speakerOf(room, one.speaker.id) ?? one.speaker;
  const isOwn = speaker.id === room.view.you;
  const sendAgain = () => {
    logOf(room).remove(one);
    room.send({ type: "say", text: one.text });
  };
  return html`<li class="${isOwn ? "own" : ""} ${one.isPending || one.refusal ? "unsent" : ""}">
    ${speaker.id === previous?.speaker.id ? nothing : byline(room, speaker)}
    <p dir="auto" translate="no">${one.text}</p>
    ${one.isPending ? html`<small>${t("chat-sending")}</small>` : nothing}
    ${one.refusal ? html`<small class="problem">${t("chat-not-sent")} <button @click=${sendAgain}>${t("chat-send-again")}</button></small>` : nothing}
  </li>`;
}

/** @param {Room} room @param {Speaker} speaker */
function byline(room, speaker) {
  if (speaker.id === room.view.you) return html`<span class="unseen">${t("chat-you")}</span>`;
  const mute = () => openMuting(room, speaker, () => open(room));
  return html`<button class="who" aria-haspopup="dialog" title=${t("chat-mute")} @click=${mute}>${avatar(speaker)}${verbatim(speaker.name)}</button>`;
}

/** @param {Room} room @param {string} draft */
function composer(room, draft) {
  const log = logOf(room);
  const isMuted = room.view.muted.includes(room.view.you ?? "");
  const left = MAX_CHAT_LENGTH - log.draft.length;
  const typed = (/** @type {Event} */ { target }) => {
    noteTyping();
    log.keepDraft(/** @type {HTMLInputElement} */ (target).value);
    room.redraw();
  };
  const submitted = (/** @type {Event} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const text = log.draft.trim();
    form.reset();
    log.keepDraft("");
    if (text) room.send({ type: "say", text });
    form.querySelector("input")?.focus(); // A tap on Send would put the keyboard away.
    document.querySelector(".chat-lines")?.scrollTo(0, 0);
  };
  return html`${allCheers(room)}
    <form class="composer" @submit=${submitted}>
      <input .value=${draft} maxlength=${MAX_CHAT_LENGTH} dir="auto" autocomplete="off" enterkeyhint="send"
        aria-label=${t("chat-field")} placeholder=${t("chat-field")} ?disabled=${isMuted} @input=${typed}>
      <button class="button blue" aria-label=${t("chat-send")} ?disabled=${isMuted}>${icon("arrow")}</button>
      ${isMuted ? html`<small>${t("chat-muted")}</small>` : nothing}
      ${log.draft.length >= COUNT_FROM ? html`<small>${t("chat-left", { n: left })}</small>` : nothing}
    </form>`;
}

/** @param {Room} room @param {Speaker} player
 * @param {() => void} [backToChat] if that is where the player was picked */
export function openMuting(room, { id, name }, backToChat) {
  const forMe = (/** @type {boolean} */ muted) => {
    muteHere(id, muted);
    room.redraw();
  };
  const forAll = (/** @type {boolean} */ muted) => room.send({ type: "mute", player: id, muted });
  room.setDialog(() => {
    const [asked] = room
      .pending("mute")
      .filter(({ player }) => player === id)
      .slice(-1);
    const isMutedForAll = asked?.muted ?? room.view.muted.includes(id);
    return titledDialog(
      room,
      verbatim(name),
      html`<div>
          ${choice(t("chat-mute-for-me"), mutedHere().includes(id), forMe)}
          ${room.isHost ? choice(t("chat-mute-for-all"), isMutedForAll, forAll) : nothing}
        </div>
        <small>${isMutedForAll && !room.isHost ? t("chat-muted-by-host") : t("chat-mute-note")}</small>
        ${backToChat && mayChat(room) ? html`<button class="button small" @click=${backToChat}>${t("chat-back")}</button>` : nothing}`,
    );
  });
  /** @type {HTMLElement | null} */ (document.querySelector("dialog input"))?.focus();
}
