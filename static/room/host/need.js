// Who needs a hand most.

/**
 * @import { PlayerView, StruggleView } from "../../wire.js"
 * @import { Stopwatch } from "../socket/timer.js"
 *
 * @typedef {object} Need
 * @property {PlayerView} player
 * @property {Stopwatch} stopwatch it has run since they last made headway
 * @property {number} mistakes
 * @property {boolean} isStuck
 */

const STUCK_AFTER_MS = 45_000;
/** A mistake weighs as much as this long without headway, so three are enough by themselves. */
const MISTAKE_MS = 15_000;

/** @param {Pick<Need, "stopwatch" | "mistakes">} need @param {number} now */
function trouble({ stopwatch, mistakes }, now) {
  return now - stopwatch.startedAt + mistakes * MISTAKE_MS;
}

/** Those who are stuck come first, the worst at the top, and those who are away last. The rest keep
 * the order of their seats, or the list would shuffle with every move.
 * @param {StruggleView[]} struggles @param {PlayerView[]} players @param {number} now
 * @returns {Need[]} */
export function byNeed(struggles, players, now) {
  const needs = players.flatMap((player) => {
    const struggle = struggles.find((one) => one.player === player.id);
    if (!struggle) return [];
    const need = { player, stopwatch: struggle.running_ms, mistakes: struggle.mistakes };
    return { ...need, isStuck: player.connected && trouble(need, now) >= STUCK_AFTER_MS };
  });
  const urgency = (/** @type {Need} */ need) =>
    need.isStuck ? trouble(need, now) : Number(need.player.connected);
  return needs.sort((a, b) => urgency(b) - urgency(a));
}

/** In how many milliseconds one more is stuck, if nobody moves.
 * @param {Need[]} needs @param {number} now */
export function nextToGetStuck(needs, now) {
  const atWork = needs.filter(({ isStuck, player }) => !isStuck && player.connected);
  return Math.min(...atWork.map((need) => STUCK_AFTER_MS - trouble(need, now)));
}
