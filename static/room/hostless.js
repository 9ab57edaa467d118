// The way to hostless/, which has a module for each kind of room that runs by itself.
// A kind's messages are in the folder of its name.

import { fetchMessages, t } from "../i18n.js";
import { OnDemand } from "./on-demand.js";

/**
 * @import { Words } from "../markup.js"
 * @import { Play, Room } from "./room.js"
 *
 * @typedef {object} Hostless what such a room shows where another has its host's choices
 * @property {(room: Room) => Words} title
 * @property {(room: Room) => unknown} waiting the page's `main`, in place of the lobby
 * @property {(room: Room, play: Play) => unknown} whatNext the buttons under the podium
 * @property {(room: Room, play: Play) => unknown} [outcome] a card, just after the result
 */

/** @type {OnDemand<Hostless> | undefined} */
let own;

/** It is undefined in a room with a host, and until it has come. @param {Room} room */
export function hostless(room) {
  const kind = room.view.policy?.kind;
  if (!kind) return undefined;
  own ??= new OnDemand(
    () => [fetchMessages(kind).then(() => import(`./hostless/${kind}.js`))],
    t("room-part-failed"),
  );
  own.load(room);
  return own.module;
}
