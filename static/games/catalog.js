// Every game that a room can play.

import { t } from "../i18n.js";

/**
 * @import { GameModule } from "../room/room.js"
 * @import { PlannedGame, PlannedView } from "../wire.js"
 * @typedef {PlannedView["settings"]} Settings
 *
 * @typedef {object} Variation
 * @property {Settings} settings those that choose it, at no pace
 * @property {Record<string, Settings>} paces
 * @property {boolean} isForGroups
 *
 * @typedef {object} Declared what the server says of a game
 * @property {string} name
 * @property {string} title
 * @property {string | null} rules the address of its rules
 * @property {string | null} lesson the address of its lesson's script
 * @property {Variation[]} variations the usual one first
 *
 * @typedef {Declared & {module: GameModule}} Game
 */

/** @type {Game[]} */
const declared = JSON.parse(document.getElementById("games")?.textContent ?? "[]");

export const GAMES = Object.fromEntries(declared.map((game) => [game.name, game]));

/** Each game's script calls this, before the room is drawn.
 * @param {string} name @param {GameModule} module */
export function register(name, module) {
  GAMES[name].module = module;
}

/** @param {Variation} variation @param {string | null} pace ignored if it has no such one */
export function settingsAt({ settings, paces }, pace) {
  return { ...settings, ...paces[pace ?? ""] };
}

/** @param {PlannedGame} planned */
export function titleOf({ game, settings = {} }) {
  const { title, module } = GAMES[game];
  const subtitle = module.subtitle?.(settings);
  return subtitle ? t("title-with-subtitle", { title, subtitle }) : title;
}
