// Who this tab plays as. A reload, or Back, brings the page of whoever is the device's current
// player by then, which must not take the place of the one who was playing here.

import { devicePlayers, pagePlayer } from "../storage.js";

/** Asks who is playing if that has changed, and until then holds on to the earlier player.
 * @param {string} question the address of the page that asks @returns {string} */
export function tabPlayer(question) {
  const earlier = history.state?.player;
  if (earlier && earlier !== pagePlayer && devicePlayers.length > 1) {
    location.replace(question);
    return earlier;
  }
  history.replaceState({ player: pagePlayer }, "");
  return pagePlayer;
}
