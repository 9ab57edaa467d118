// The way to hostless/, which has a module for each kind of room that runs by itself.
// A kind's messages are in the folder of its name.

import { addStyles } from "../add-styles.js";
import { GAMES } from "../games/catalog.js";
import { fetchMessages } from "../i18n.js";

/**
 * @import { Words } from "../markup.js"
 * @import { Play, Room } from "./room.js"
 *
 * @typedef {object} Hostless what such a room shows where another has its host's choices
 * @property {(room: Room) => Words} title
 * @property {(room: Room) => unknown} waiting the page's `main`, in place of the lobby
 * @property {(room: Room, play: Play) => unknown} whatNext the buttons under the podium
 * @property {(room: Room, play: Play) => unknown} [outcome] a card, just after the result
 * @property {(room: Room) => unknown} [notice] it shows in every phase, or in the open dialog
 * @property {(room: Room) => Words} [costOfLeaving] what Leave warns of while the game is played
 */

/** @type {Hostless | undefined} It is undefined in a room with a host. */
export let hostless;

/** Such a room starts when its player connects, and no clock must run while its code is on the way.
 * So the page waits for this before it opens its socket. */
export async function fetchIfHostless() {
  const told = document.getElementById("hostless")?.textContent;
  if (!told) return;
  const { kind, game, settings } = JSON.parse(told);
  const ownModule = Promise.all([fetchMessages("hostless"), fetchMessages(kind)]).then(
    () => import(`./hostless/${kind}.js`),
  );
  [hostless] = await Promise.all([
    ownModule,
    addStyles("hostless"),
    GAMES[game].module.loadPlay(settings),
  ]);
}
