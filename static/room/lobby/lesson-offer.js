// What a lobby offers those who are new to its game: a lesson in their seat, and a practice round.

import { addStyles } from "../../add-styles.js";
import { GAMES } from "../../games/catalog.js";
import { fetchMessages, t } from "../../i18n.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { notify } from "../page/notices.js";
import { titledDialog } from "../page/widgets.js";
import { newcomers, whoIsNotReady } from "./readiness.js";

/**
 * @import { LobbyPlayerView, LobbyView } from "../../wire.js"
 * @import { Room } from "../room.js"
 */

/** The address of the lesson that is open. @type {string | null} */
let openAt = null;
let isFirstDraw = true;

/** A card for a newcomer who is not ready yet. @param {Room<LobbyView>} room */
export function lessonOffer(room) {
  queueMicrotask(() => followRoom(room)); // It may draw, which a draw must not.
  if (!needsLesson(room)) return nothing;
  const { game } = room.view;
  return html`<section class="card lesson-offer">
    <h2>${t("learning-offer")}</h2>
    <div class="buttons">
      <button class="button small yellow" @click=${() => openLesson(room)}>${t("learning-start")}</button>
      <button class="button small" @click=${() => report(room, game, "ready")}>${t("learning-skip")}</button>
    </div>
  </section>`;
}

/** The same lesson, for everyone who has no card. @param {Room<LobbyView>} room */
export function lessonButton(room) {
  if (!GAMES[room.view.game].lesson || needsLesson(room)) return nothing;
  return html`<button class="button small" @click=${() => openLesson(room)}>${t("learning-start")}</button>`;
}

/** One line for the host. @param {Room<LobbyView>} room */
export function whoIsReady({ view, isHost }) {
  if (!isHost || newcomers(view).every(({ id }) => id === view.you)) return nothing;
  return html`<small class="who-is-ready">${whoIsNotReady(view) ?? t("learning-all-ready")}</small>`;
}

/** @param {Room<LobbyView>} room */
export function practiceButton(room) {
  const { view } = room;
  const { least, most } = view.seats;
  const canStart = room.isHost && least <= view.players.length && view.players.length <= most;
  if (!canStart || !view.has_practice || !newcomers(view).length) return nothing;
  const isStarting = room.pending("practice").length + room.pending("start").length > 0;
  return html`<button class="button" ?disabled=${isStarting} @click=${() => room.send({ type: "practice" })}>${t("practice-start")}</button>`;
}

/** @param {Room<LobbyView>} room */
function needsLesson(room) {
  const { game } = room.view;
  const saysSo = room
    .pending("set_readiness")
    .some((command) => command.game === game && command.readiness === "ready");
  return !!GAMES[game].lesson && !!room.me && room.me.readiness !== "ready" && !saysSo;
}

/** A reload opens the lesson again, and the choice of another game closes it.
 * @param {Room<LobbyView>} room */
function followRoom(room) {
  if (isFirstDraw && room.me?.readiness === "learning") openLesson(room);
  isFirstDraw = false;
  if (openAt && openAt !== GAMES[room.view.game].lesson) {
    openAt = null;
    room.setDialog(null);
  }
}

/** @param {Room<LobbyView>} room @param {string} game
 * @param {LobbyPlayerView["readiness"]} readiness */
function report(room, game, readiness) {
  if (room.view.phase === "lobby" && room.me) room.send({ type: "set_readiness", game, readiness });
}

/** @param {Room<LobbyView>} room */
async function openLesson(room) {
  const { game } = room.view;
  const address = GAMES[game].lesson;
  if (!address) return;
  const course = await fetchLesson(address).catch(() => null);
  if (!course) return notify(t("learning-failed"));
  if (room.view.phase !== "lobby") return;
  const closed = () => {
    openAt = null;
    queueMicrotask(() => report(room, game, "new")); // The server keeps whoever is ready so.
  };
  const lesson = html`<game-lesson brief variation=${room.view.settings.variation} .course=${course} finish=${t("learning-back")}
    @passed=${() => report(room, game, "ready")} @done=${() => room.setDialog(null)} @closed=${closed}></game-lesson>`;
  openAt = address;
  room.setDialog(() => titledDialog(room, t("learning-title"), lesson));
  report(room, game, "learning");
}

/** @param {string} address */
async function fetchLesson(address) {
  await fetchMessages("lessons");
  const [course] = await Promise.all([
    import(address),
    import("../../lessons/lesson.js"),
    addStyles("lesson"),
  ]);
  return course;
}
