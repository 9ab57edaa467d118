// Sitting a game out, and coming back.

import { t } from "../../i18n.js";
import { sessionStore } from "../../storage.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { hostTools } from "../hosting.js";

/** @import { Room, Scene } from "../room.js" */

/** A seat changes only between games, so until then this tab keeps the wish, even over a reload.
 * @param {Room} room */
const wishKey = (room) => `wants a seat in ${room.view.code}`;

/** @param {Room} room @param {boolean} playing */
function setSeat(room, playing) {
  room.setDialog(null);
  room.send({ type: "set_seat", playing });
}

/** @param {Room} room */
export function takeSeatIfWished(room) {
  if (room.isPlaying || !sessionStore.get(wishKey(room))) return;
  sessionStore.set(wishKey(room), false);
  if (room.view.phase !== "night-over") room.send({ type: "set_seat", playing: true });
}

/** Whichever way there is from where the viewer is now. @param {Room} room */
export function seatButton(room) {
  if (!room.isMember || room.view.policy || room.view.phase === "night-over") return nothing;
  if (room.isPlaying) return room.isSittingOut ? wishButton(room) : nothing;
  const playing = room.isSittingOut;
  const label = playing ? t("seat-play-next") : t("seat-sit-out", { isHost: room.isHost });
  return html`<button class="button small" @click=${() => setSeat(room, playing)}>${label}</button>`;
}

/** @param {Room} room */
function wishButton(room) {
  const isWished = !!sessionStore.get(wishKey(room));
  const toggle = () => {
    sessionStore.set(wishKey(room), !isWished);
    room.redraw();
  };
  return html`<button class="button small" @click=${toggle}>${isWished ? t("seat-stay-out") : t("seat-play-next")}</button>`;
}

/** A scene of play, with what someone who sits out or came late needs besides.
 * @param {Room} room @param {Scene} scene @returns {Scene} */
export function fromTheSidelines(room, scene) {
  if (room.view.phase === "paused") return scene;
  if (room.view.hosting?.struggles.length) return hostTools(room)?.classScene(room, scene) ?? scene;
  if (room.view.waiting?.some(({ id }) => id === room.view.you))
    return { ...scene, dock: [scene.dock, html`<p class="status">${t("seat-wished")}</p>`] };
  if (!room.isSittingOut || room.isHost) return scene;
  const words = sessionStore.get(wishKey(room)) ? t("seat-wished") : t("seat-sitting-out");
  const row = html`<div class="waiting"><p class="status">${words}</p>${wishButton(room)}</div>`;
  return { ...scene, dock: [scene.dock, row] };
}
