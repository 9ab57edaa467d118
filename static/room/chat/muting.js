// Whose chat and cheers this browser does not show. The server is never told.

import { localStore } from "../../storage.js";

const KEY = "muted-players";
const MOST_KEPT = 200;

/** @returns {string[]} */
export function mutedHere() {
  return localStore.get(KEY) ?? [];
}

/** @param {string} player @param {boolean} isMuted */
export function muteHere(player, isMuted) {
  const others = mutedHere().filter((id) => id !== player);
  localStore.set(KEY, (isMuted ? [...others, player] : others).slice(-MOST_KEPT));
}

/** By either this browser or the host. Nobody is hidden from themselves.
 * @param {import("../../wire.js").RoomView} view */
export function unheard({ muted, you }) {
  return [...mutedHere(), ...muted].filter((id) => id !== you);
}
