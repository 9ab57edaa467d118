// Some settings are chosen for a host who has not chosen them, such as a penalty that suits the
// size of the room. The server's defaults never change, so it is our pages that send those.

import { sessionStore } from "../../storage.js";

/**
 * @import { LobbyView } from "../../wire.js"
 * @import { Room } from "../room.js"
 */

/** Whether this lobby's have been sent, so that a refusal is not asked for again and again. */
let hasSent = false;

/** For each view. What a host chose earlier tonight holds for a later game from the lineup too.
 * @param {Room} room */
export function keepNightChoice(room) {
  const view = /** @type {LobbyView} */ (room.view);
  const choice = view.phase === "lobby" ? view.plan.night_choice : null;
  const key = `night choice ${view.code} ${view.game}`;
  if (choice?.is_hosts) sessionStore.set(key, choice.settings);
  const settings = choice && !choice.is_hosts ? (sessionStore.get(key) ?? choice.settings) : {};
  if (!Object.keys(settings).length) hasSent = false;
  else if (view.hosting && !hasSent && !room.pending("configure").length) {
    hasSent = true;
    room.send({ type: "configure", settings });
  }
}
