// All that a room's page shows only once a game has ended. endings-loader.js fetches it.

export { nightOver, tonight } from "./night.js";
export { rememberStandings } from "./night-movement.js";
export { headline, podium } from "./podium.js";
