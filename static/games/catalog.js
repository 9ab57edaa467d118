// Every game that a room can play. All load at once, so that changing games needs no network.

import * as speedPainting from "./acrylogic/speed-painting.js";
import * as acuity from "./acuity/game.js";

/** @type {Record<string, {title: string, module: import("../room/table.js").GameModule}>} */
export const GAMES = {
  "speed-painting": { title: "Speed Painting", module: speedPainting },
  acuity: { title: "Acuity", module: acuity },
};
