// The button that starts a game, which says why when it cannot.

import { t } from "../../i18n.js";
import { html } from "../../vendor/lit-html.js";

/**
 * @import { LobbyView } from "../../wire.js"
 * @import { Room } from "../room.js"
 */

/** @param {Room<LobbyView>} room */
export function startButton(room) {
  const { players, seats } = room.view;
  let obstacle = "";
  if (players.length < seats.least)
    obstacle = seats.bots ? t("lobby-invite-or-bot") : t("lobby-invite");
  // With a host who sits out, there may be nobody but bots.
  if (players.every(({ bot }) => bot)) obstacle = t("lobby-invite");
  if (players.length > seats.most) obstacle = t("lobby-too-many", { n: seats.most });
  if (!seats.bots && players.some(({ bot }) => bot)) obstacle = t("lobby-no-bots");
  const starting = room.pending("start").length > 0;
  return html`
    <div class="buttons">
      <button class="button red" ?disabled=${!!obstacle || starting} @click=${() => room.send({ type: "start" })}>
        ${obstacle || (starting ? t("lobby-starting") : t("lobby-start"))}
      </button>
    </div>`;
}
