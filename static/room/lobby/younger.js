// "Younger player": one switch, which gives a game's helps, with the single helps folded behind it.

import { t } from "../../i18n.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { choice } from "../page/widgets.js";

/** @import { Room } from "../room.js" */

/** The mark stands for the helps that come with it, so a seat shows one word and not three.
 * @param {{younger?: string[]}} settings @param {string} player @param {string[]} helps in words */
export function helpTags({ younger }, player, helps) {
  return younger?.includes(player) ? [t("helps-tag-younger")] : helps;
}

/** For the host's dialog about a player.
 * @param {Room} room @param {string} player
 * @param {string} effect what the switch does in this game @param {unknown} singleHelps */
export function helpsControls(room, player, effect, singleHelps) {
  const isBot = room.view.players.some(({ id, bot }) => id === player && bot);
  return html`${isBot ? nothing : youngerSwitch(room, player, `${effect} ${t("helps-remembered")}`)}
    <details><summary>${t("helps-singles")}</summary><div class="stack">${singleHelps}</div></details>`;
}

/** Any host can mark a player, so the player can always take the mark off. @param {Room} room */
export function ownYoungerSwitch(room) {
  const { you, club } = room.view;
  const note = club ? t("helps-own-mark-in-club") : t("helps-own-mark");
  const isMarked = you && room.settings.younger?.includes(you);
  return isMarked && !room.isHost ? youngerSwitch(room, you, note) : nothing;
}

/** @param {Room} room @param {string} player @param {string} note */
function youngerSwitch(room, player, note) {
  const [asked] = room
    .pending("set_younger")
    .filter((command) => command.player === player)
    .slice(-1);
  const isOn = asked?.younger ?? !!room.settings.younger?.includes(player);
  const label = html`<b>${t("helps-younger")}</b>`;
  return html`<div>
    ${choice(label, isOn, (younger) => room.send({ type: "set_younger", player, younger }))}
    <small>${note}</small>
  </div>`;
}
