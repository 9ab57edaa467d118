// Help for younger painters, as the lobby sets and shows it.

import { t } from "../../i18n.js";
import { markup } from "../../markup.js";
import { helpsControls, helpTags } from "../../room/lobby/younger.js";
import { choice } from "../../room/page/widgets.js";
import { html } from "../../vendor/lit-html.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { SpeedPaintingSettings } from "../../wire.js"
 */

const HELPS = ["starter-squares", "head-start"];

/** @param {{settings: SpeedPaintingSettings}} view @param {string} player */
export function tags({ settings }, player) {
  const helps = (settings.helps[player] ?? []).map((help) => t(`speed-tag-${help}`));
  return helpTags(settings, player, helps);
}

/** @param {Room} room @param {string} player */
export function aboutPlayer(room, player) {
  const { helps } = room.settings;
  /** @type {string[]} */
  const own = helps[player] ?? [];
  /** @param {string} help */
  const helpChoice = (help) =>
    choice(markup(`speed-help-${help}`), own.includes(help), (on) => {
      const chosen = HELPS.filter((one) => (one === help ? on : own.includes(one)));
      room.send({ type: "configure", settings: { helps: { ...helps, [player]: chosen } } });
    });
  return helpsControls(room, player, t("speed-younger"), html`<div>${HELPS.map(helpChoice)}</div>`);
}
