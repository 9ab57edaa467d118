// Every game that a room can play. All load at once, so that changing games needs no network.

import { t } from "../i18n.js";

/**
 * @import { GameModule } from "../room/room.js"
 * @import { PlannedGame, PlannedView } from "../wire.js"
 * @typedef {{name: string, title: string, rules: string | null, lesson: string | null}} Declared
 *   what the server says of a game, with the addresses of its rules and of its lesson's script
 * @typedef {Declared & {module: GameModule, presets: PlannedView["settings"][]}} Game
 */

/** @type {Game[]} */
const declared = JSON.parse(document.getElementById("games")?.textContent ?? "[]");

export const GAMES = Object.fromEntries(declared.map((game) => [game.name, game]));

/** Each game's script calls this, before the room is drawn.
 * @param {string} name @param {GameModule} module
 * @param {Game["presets"]} presets the settings with which a host can line it up for later */
export function register(name, module, presets = [{}]) {
  Object.assign(GAMES[name], { module, presets });
}

/** @returns {PlannedView[]} */
export function allPresets() {
  return declared.flatMap(({ name, presets }) =>
    presets.map((settings) => ({ game: name, settings })),
  );
}

/** @param {PlannedGame} planned */
export function titleOf({ game, settings = {} }) {
  const { title, module } = GAMES[game];
  const subtitle = module.subtitle?.(settings);
  return subtitle ? t("title-with-subtitle", { title, subtitle }) : title;
}
