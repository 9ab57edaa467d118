// The way to hostless/, which has a module for each kind of room that runs by itself.
// A kind's messages are in the folder of its name.

import { addStyles } from "../add-styles.js";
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
 * @property {(room: Room) => Words} [costOfLeaving] what Leave warns of while the game is played
 */

/** @type {OnDemand<Hostless> | undefined} */
let own;

/** It is undefined in a room with a host, and until it has come. @param {Room} room */
export function hostless(room) {
  const kind = room.view.policy?.kind;
  if (!kind) return undefined;
  own ??= new OnDemand(() => [fetchKind(kind), addStyles("hostless")], t("room-part-failed"));
  own.load(room);
  return own.module;
}

/** @param {string} kind @returns {Promise<Hostless>} */
async function fetchKind(kind) {
  await Promise.all([fetchMessages("hostless"), fetchMessages(kind)]);
  return import(`./hostless/${kind}.js`);
}
