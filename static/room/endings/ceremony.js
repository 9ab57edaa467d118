// The running order of the night's end. The big screen follows it, and a phone never runs ahead.

import { PODIUM_REVEALS_MS } from "./ranking.js";

/** @import { AwardView, NightView } from "../../wire.js" */

export const DRUMROLL_MS = 2000;
const PODIUM_MS = PODIUM_REVEALS_MS[0] + 7000;
const GOOD_NIGHT_MS = 5000;
/** With more awards than this, or the last would come minutes after the first, only the best few
 * have the stage to themselves. */
const MOST_SINGLE_AWARDS = 6;
const SINGLE_IN_A_CROWD = 3;
const SINGLE_MS = 7000;
const SEVERAL = { most: 6, apartMs: 900, lingerMs: 6000 };

/**
 * Awards that are on stage together. All times are in milliseconds since the night ended.
 * @typedef {object} AwardTurn
 * @property {number} beginsAt
 * @property {number} endsAt
 * @property {{award: AwardView, at: number}[]} reveals when each winner is named
 */

/** @param {NightView} night
 * @returns {{openingEndsAt: number, turns: AwardTurn[], endsAt: number}} */
export function runningOrder({ standings, awards }) {
  const openingEndsAt = standings.length ? PODIUM_MS : GOOD_NIGHT_MS;
  let endsAt = openingEndsAt;
  const turns = groups(awards).map((group) => {
    const beginsAt = endsAt;
    const isSingle = group.length === 1;
    endsAt += isSingle ? SINGLE_MS : group.length * SEVERAL.apartMs + SEVERAL.lingerMs;
    const reveals = group.map((award, index) => ({
      award,
      at: beginsAt + (isSingle ? DRUMROLL_MS : index * SEVERAL.apartMs),
    }));
    return { beginsAt, endsAt, reveals };
  });
  return { openingEndsAt, turns, endsAt };
}

/** @param {AwardView[]} awards best first */
function groups(awards) {
  const singles = awards.length > MOST_SINGLE_AWARDS ? SINGLE_IN_A_CROWD : awards.length;
  const rest = awards.slice(singles);
  const pages = Math.ceil(rest.length / SEVERAL.most);
  const startOf = (/** @type {number} */ page) => Math.ceil((page * rest.length) / pages);
  return [
    ...awards.slice(0, singles).map((one) => [one]),
    ...Array.from({ length: pages }, (_, page) => rest.slice(startOf(page), startOf(page + 1))),
  ];
}
