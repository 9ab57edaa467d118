// The ways in to sharing one device. Everything else about it is in sharing/, fetched on first use.

import { GAMES } from "../games/catalog.js";
import { fetchMessages, t } from "../i18n.js";
import { devicePlayers } from "../storage.js";
import { html, nothing } from "../vendor/lit-html.js";
import { notify } from "./page/notices.js";

/** @import { Room } from "./room.js" */

/** @type {typeof import("./sharing/start.js") | undefined} */
let sharing;

export async function loadSharing() {
  await fetchMessages("sharing");
  const loaded = await import("./sharing/start.js");
  await loaded.styled;
  sharing = loaded;
  return loaded;
}

/** For the menu. @param {Room} room */
export function sharingButton(room) {
  const { game, settings, phase, players, you, policy } = room.view;
  if (policy) return nothing;
  const isShared = sharing?.isShared(room);
  // If their tab was closed during a game, the others need a way back to their seats.
  const hasOthers = players.some(({ id }) => id !== you && devicePlayers.includes(id));
  const isTime = phase === "lobby" || hasOthers;
  const canShare = isTime && room.isMember && GAMES[game].module.sharedPlay?.(settings);
  if (!isShared && !canShare) return nothing;
  const open = () =>
    loadSharing().then(
      ({ openPlayers }) => openPlayers(room),
      () => notify(t("room-share-failed")),
    );
  return html`<button class="button small" @click=${open}>${isShared ? t("room-shared") : t("room-share")}</button>`;
}

/** Under the lobby's seats: on a device that several people use, and for any host until a friend
 * arrives on a phone of their own. @param {Room} room */
export function sharingOffer(room) {
  if (sharing?.isShared(room)) return [sharingButton(room), sharing.lobbyNotes(room)];
  if (room.me && devicePlayers.length > 1) return sharingButton(room);
  if (!room.isHost || !room.me || room.everyone.length > 1) return nothing;
  return html`<div class="sharing-offer">${sharingButton(room)}</div>`;
}
