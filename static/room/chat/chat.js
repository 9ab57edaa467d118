// Chat, as much of it as every page needs: hearing lines, and the ways into the panel.
//
// A room in which nobody chats has no control more for it, since the way in sits among the cheers.
// Once someone has spoken, the screens that have no cheers get a button in the top bar.

import { avatar } from "../../avatar.js";
import { GAMES } from "../../games/catalog.js";
import { fetchMessages, t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { sessionStore } from "../../storage.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { notify, say } from "../page/notices.js";
import { sound } from "../page/sounds.js";
import { icon } from "../page/widgets.js";
import { ChatLog } from "./chat-log.js";
import { unheard } from "./muting.js";

/**
 * @import { RefusedFrame, RoomView, SaidFrame } from "../../wire.js"
 * @import { Line, Speaker } from "./chat-log.js"
 * @import { Room } from "../room.js"
 */

const PREVIEW_MS = 5000;

/** @type {Room | undefined} */
let followed;
/** @type {ChatLog | undefined} */
let log;
/** @type {typeof import("./chat-panel.js") | undefined} */
let panel;
/** The line that has just come. @type {Line | null} */
let latest = null;
let fading = 0;

addEventListener("roomchat", (event) => {
  if (followed) hear(followed, /** @type {CustomEvent<SaidFrame>} */ (event).detail);
});

/** Players who share a browser each have their own. @param {Room} room */
export function logOf({ view }) {
  log ??= new ChatLog(sessionStore, `chat ${view.code} ${view.you}`);
  return log;
}

/** @param {Room} room */
export function shownLines(room) {
  const hidden = unheard(room.view);
  return logOf(room).lines.filter(({ speaker }) => !hidden.includes(speaker.id));
}

/** @param {Room} room @param {string | null} player @returns {Speaker | undefined} */
export function speakerOf(room, player) {
  const found = room.everyone.find(({ id }) => id === player);
  return found && { id: found.id, name: found.name, color: found.color, emblem: found.emblem };
}

/** The server also allows it in a countdown and between tiles, when eyes belong on the board.
 * @param {Room} room */
export function mayChat({ view, me, isMember }) {
  if (view.chat_for === "players") return !!me;
  const { ROUTINE_PHASES = [] } = GAMES[view.game].module;
  const isBrief = ["countdown", ...ROUTINE_PHASES].includes(view.phase);
  return view.chat_for === "everyone" && isMember && !isBrief;
}

/** @param {Room} room */
export function isChatting(room) {
  return !!panel?.isOpen(room);
}

/** Call it with each new view, before that is drawn.
 * @param {Room} room @param {RoomView} [before] */
export function followChat(room, before) {
  followed = room;
  if (!mayChat(room)) latest = null;
  if (before) panel?.makeWay(room, before);
}

/** The server does not echo a line to its sender, so the answer is what settles it.
 * @param {Room} room @param {{type: string, text?: string}} command
 * @param {RefusedFrame | null} refusal */
export function settleChat(room, { type, text = "" }, refusal) {
  const speaker = type === "say" && speakerOf(room, room.view.you);
  if (!speaker) return;
  const isUnread = !!refusal && !isChatting(room);
  logOf(room).add({ speaker, text, isUnread, refusal: refusal?.message });
}

/** @param {Room} room @param {SaidFrame} frame */
function hear(room, { player, text }) {
  const speaker = speakerOf(room, player);
  if (!speaker || unheard(room.view).includes(player)) return;
  const isNews = player !== room.view.you; // My own come from my other tabs.
  const line = { speaker, text, isUnread: isNews && !isChatting(room) };
  logOf(room).add(line);
  if (isNews && mayChat(room)) {
    say(markup("room-chat-heard", { name: verbatim(speaker.name), text: verbatim(text) }));
    if (line.isUnread) showBriefly(room, line);
  }
  room.redraw();
}

/** @param {Room} room @param {Line} line */
function showBriefly(room, line) {
  if (!latest) sound("chat");
  latest = line;
  clearTimeout(fading);
  fading = setTimeout(() => {
    latest = null;
    room.redraw();
  }, PREVIEW_MS);
}

/** It lies over the title, so that it covers no board and no button. A screen reader has heard it.
 * @param {Room} room */
export function chatPreview(room) {
  if (!latest?.isUnread || !shownLines(room).includes(latest)) return nothing;
  const { speaker, text } = latest;
  return html`<div class="chat-preview" aria-hidden="true" @click=${() => openChat(room)}>
    ${avatar(speaker)}<p><b>${verbatim(speaker.name)}</b> ${verbatim(text)}</p>
  </div>`;
}

/** @param {Room} room @param {"icon" | "word"} look */
export function chatButton(room, look) {
  if (!mayChat(room)) return nothing;
  const n = shownLines(room).filter(({ isUnread }) => isUnread).length;
  return html`<button class="to-chat" aria-haspopup="dialog" aria-label=${t("room-chat-unread", { n })} @click=${() => openChat(room)}>
    ${icon("chat")}${look === "word" ? t("room-chat") : nothing}
    ${n ? html`<span class="unread" translate="no">${n > 9 ? "9+" : n}</span>` : nothing}
  </button>`;
}

/** @param {Room} room */
async function openChat(room) {
  panel = await loadPanel();
  if (mayChat(room)) panel?.open(room);
}

/** @param {Room} room @param {Speaker} player */
export async function openMuting(room, player) {
  (await loadPanel())?.openMuting(room, player);
}

async function loadPanel() {
  try {
    const messages = fetchMessages("chat");
    const [module] = await Promise.all([import("./chat-panel.js"), messages]);
    await module.styled;
    return module;
  } catch {
    notify(t("room-chat-failed"));
  }
}
