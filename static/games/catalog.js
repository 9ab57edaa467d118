// Every game that a room can play. All load at once, so that changing games needs no network.

import * as relaxPainting from "./acrylogic/relax-painting.js";
import * as speedPainting from "./acrylogic/speed-painting.js";
import * as acuity from "./acuity/game.js";

/** @import { GameModule, Planned } from "../room/table.js" */

/** @type {Record<string, {title: string, module: GameModule}>} */
export const GAMES = {
  "speed-painting": { title: "Speed Painting", module: speedPainting },
  acuity: { title: "Acuity", module: acuity },
  "relax-painting": { title: "Relax Painting", module: relaxPainting },
};

/** What a host can line up for later. @type {Planned[]} */
export const PRESETS = [
  { game: "speed-painting", settings: {} },
  ...["standard", "points", "race", "cooperative"].map((variation) => ({
    game: "acuity",
    settings: { variation },
  })),
  { game: "relax-painting", settings: {} },
];

/** @param {Planned} planned */
export function titleOf({ game, settings }) {
  const { title, module } = GAMES[game];
  const subtitle = module.subtitle?.(settings);
  return subtitle ? `${title}: ${subtitle}` : title;
}
