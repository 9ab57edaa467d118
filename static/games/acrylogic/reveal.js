// When each part of a review is revealed, in milliseconds from its start.
//
// The big screen shows each part at its moment, and the phones hold it back until then. Both go by
// the server's stopwatch. No moment depends on who is right, so the pace gives nothing away. With
// fifty players it is over before the shortest review's clock can run out.

/**
 * @import { ReviewView, VerdictView } from "../../wire.js"
 *
 * @typedef {object} Check one announced grid, or a batch of them
 * @property {VerdictView[]} verdicts
 * @property {number} beginsAt
 * @property {number} judgedAt every error has been shown
 * @property {number} scoredAt the points have reached the standings
 * @property {number} endsAt
 */

export const PAINTING_AT = 3000;
export const PAINTED_AT = 5500;
const CHECKS_AT = 7500;

const MOST_ONE_BY_ONE = 6;
/** With more than that, only those who announced first are checked one by one. */
const FRONT_RUNNERS = 3;
const LARGEST_BATCH = 12;

/** @param {Pick<ReviewView, "verdicts">} review @returns {{checks: Check[], endsAt: number}} */
export function revealOf({ verdicts }) {
  let endsAt = CHECKS_AT;
  const checks = batches(verdicts).map((batch) => {
    const beginsAt = endsAt;
    const judgedAt = beginsAt + (batch.length > 1 ? 1500 : 2200);
    endsAt = judgedAt + 2400;
    return { verdicts: batch, beginsAt, judgedAt, scoredAt: judgedAt + 1100, endsAt };
  });
  return { checks, endsAt };
}

/** @param {VerdictView[]} verdicts */
function batches(verdicts) {
  const singles = verdicts.length > MOST_ONE_BY_ONE ? FRONT_RUNNERS : verdicts.length;
  const rest = verdicts.slice(singles);
  const count = Math.ceil(rest.length / LARGEST_BATCH);
  const size = Math.ceil(rest.length / count);
  return [
    ...verdicts.slice(0, singles).map((verdict) => [verdict]),
    ...Array.from({ length: count }, (_, index) => rest.slice(index * size, (index + 1) * size)),
  ];
}
