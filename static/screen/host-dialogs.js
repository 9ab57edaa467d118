// The dialogs behind a host's controls on the big screen. The whole room can read them.

import { GAMES } from "../games/catalog.js";
import { t } from "../i18n.js";
import { abandonButton, hostTools } from "../room/hosting.js";
import { pace } from "../room/lobby/pace.js";
import { gameMenus, VARIATION } from "../room/lobby/settings.js";
import { titledDialog } from "../room/page/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * @import { Room } from "../room/room.js"
 * @import { LobbyView } from "../wire.js"
 */

/** @param {Room} room */
export function openPlayers(room) {
  room.setDialog(() => titledDialog(room, t("room-players"), hostTools(room)?.playerButtons(room)));
}

/** @param {Room} room */
export function openSettings(room) {
  room.setDialog(() => {
    const { view, site } = room;
    const body = html`<div class="host-settings">
      <div class="stack">
        ${view.phase === "lobby" ? nextGame(/** @type {Room<LobbyView>} */ (room)) : nothing}
        ${room.isPlaying ? abandonButton(room) : nothing}
        <a class="button small" href="${site.base}/rooms/${view.code}" target="_blank">${t("screen-own-page")}</a>
        <small>${t("screen-own-page-note")}</small>
      </div>
      ${hostTools(room)?.switches(room)}
    </div>`;
    return titledDialog(room, t("screen-settings"), body);
  });
}

/** @param {Room<LobbyView>} room */
function nextGame(room) {
  const fields = GAMES[room.view.game].module.fields(room);
  const variation = fields.find(({ name }) => name === VARIATION);
  return [gameMenus(room, variation), pace(room)];
}
