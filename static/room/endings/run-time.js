// The time that counts in a race against ghosts, for the phones and the big screen alike.

/** @import { RoomView, Runs } from "../../wire.js" */

/** A race against ghosts has them once it is over. @param {RoomView} view */
export function runsOf(view) {
  return /** @type {{runs?: Runs | null}} */ (view).runs ?? null;
}

/** Null for an unfinished run, and for one with errors in a grid, whose time proves nothing.
 * @param {Runs} runs @param {string | null} id */
export function timeThatCounts({ leg, runs }, id) {
  const run = runs.find(({ player }) => player === id);
  return run && (leg === "tile" || run.legs.every(({ is_right }) => is_right))
    ? run.total_ms
    : null;
}
