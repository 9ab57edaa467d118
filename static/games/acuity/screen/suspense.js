// The countdown of a Challenge or a declaration: a heartbeat that quickens as time runs out.

import { sound } from "../../../screen/sounds.js";
import { timeline } from "../../../screen/timeline.js";
import { html } from "../../../vendor/lit-html.js";
import { bigClock } from "./stage.js";

/** @import { Timer } from "../../../room/socket/timer.js" */

/** Even the quickest is under three beats a second, above which flashing can do harm. */
const QUICKEST_MS = 420;
const SLOWEST_MS = 1400;
/** The beat is at its slowest while more than this is left. */
const QUICKENS_OVER_MS = 20_000;
const THROB_MS = 300;

/** The clock and the screen's edge, which throb with each beat.
 * @param {Timer} timer @param {string} color */
export function suspense(timer, color) {
  const classes = `${color} ${isBeating(timer) ? "beating" : ""}`;
  return { clock: bigClock(timer, classes), edge: html`<div class="edge ${classes}"></div>` };
}

/** @param {Timer} timer */
function isBeating({ span, endsAt }) {
  const line = timeline(`heartbeat ${endsAt}`, endsAt - span);
  const latest = beats(span).filter((at) => line.hasReached(at));
  if (!latest.length) return false;
  const at = Math.max(...latest);
  if (line.hasJustReached(at)) sound("heartbeat");
  return !line.hasReached(at + THROB_MS);
}

/** When each beat falls, from the clock's start. @param {number} span */
function beats(span) {
  const times = [];
  for (let left = QUICKEST_MS; left < span; ) {
    times.push(span - left);
    left += QUICKEST_MS + (SLOWEST_MS - QUICKEST_MS) * Math.min(1, left / QUICKENS_OVER_MS);
  }
  return times;
}
