// The season at the end of a club's night, as the server tells it to this browser.

import { ClubAnswer } from "./asking.js";

/**
 * @typedef {object} Tonight
 * @property {import("./season.js").Season} season
 * @property {boolean} is_member whether this is a member's browser
 */

/** The steps in which a big screen moves the table, in milliseconds since it came up. */
export const SEASON_STEPS = { pointsAt: 2500, flyAt: 4000, landAt: 4800, moveAt: 6000 };

/** @type {ClubAnswer<Tonight>} */
export const seasonTonight = new ClubAnswer("season");
