// Turning a room's page into that of several players, when asked to and again after a reload.

import { page } from "../main.js";
import { ownPlayer } from "../site.js";
import { SharedDevice, SharedRoom } from "./device.js";
import { openDialog } from "./players-dialog.js";

export { lobbyNotes } from "./players-dialog.js";

/** @import { Room } from "../room.js" */

export const styled = new Promise((resolve, reject) => {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = new URL("../../styles/sharing.css", import.meta.url).href;
  link.onload = resolve;
  link.onerror = reject;
  document.head.append(link);
});

/** @param {Room} room */
export function isShared(room) {
  return room instanceof SharedRoom && room.device.seats.length > 1;
}

/** @param {import("./seat.js").SavedSeat[]} saved */
export function resume(saved) {
  page.handOver(new SharedDevice(page, saved, openDialog));
}

/** @param {Room} room */
export function openPlayers(room) {
  if (room instanceof SharedRoom) return openDialog(room);
  const device = new SharedDevice(page, [{ player: ownPlayer, side: "bottom" }], openDialog);
  page.handOver(device);
  openDialog(device.beginWith(room.view));
}
