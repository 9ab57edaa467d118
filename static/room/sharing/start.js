// Turning a room's page into that of several players, when asked to and again after a reload.

import { addStyles } from "../../add-styles.js";
import { page } from "../main.js";
import { ownPlayer } from "../site.js";
import { SharedDevice, SharedRoom } from "./device.js";
import { openDialog } from "./players-dialog.js";

export { lobbyNotes } from "./players-dialog.js";

/** @import { Room } from "../room.js" */

export const styled = Promise.all(["sharers", "sharing"].map(addStyles));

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
