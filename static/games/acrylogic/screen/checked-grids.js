// The grids of a review: the solution as it is painted in, and announced grids as errors splash.

import { icon } from "../../../room/page/widgets.js";
import { sound } from "../../../screen/sounds.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { drawGrid } from "../grid.js";
import { letter, same } from "../paints.js";

/**
 * @import { Timeline } from "../../../screen/timeline.js"
 * @import { GridView, SquareView, VerdictView } from "../../../wire.js"
 * @import { Square } from "../paints.js"
 * @typedef {[from: number, to: number]} Span
 */

const BLANK = { number: null, color: null };
/** More errors than this splash several at a time. */
const MOST_SPLASHES = 5;

const SPLASH = html`<svg class="splash" viewBox="0 0 100 100" aria-hidden="true">
  <path d="M47 22c5-2 3-17 11-16s0 17 6 20 13-13 19-7-9 14-7 21 18 1 18 9-16 5-18 11 13 14 7 20-14-8-20-5 0 19-9 19-4-16-10-18-11 13-18 8 5-14 2-20-21 3-22-6 17-6 18-12-13-11-8-17 13 5 18 2-1-14 5-15 4 7 8 6z"/>
  <circle cx="12" cy="78" r="4"/><circle cx="91" cy="33" r="3"/><circle cx="36" cy="7" r="3"/>
</svg>`;

/** How many of so many evenly spaced beats have come. Each makes a sound as it does.
 * @param {Timeline} line @param {number} count @param {Span} span @param {"dab" | "splash"} noise */
function beats(line, count, [from, to], noise) {
  const moments = Array.from({ length: count }, (_, index) => from + (index * (to - from)) / count);
  if (moments.some((moment) => line.hasJustReached(moment))) sound(noise);
  return moments.filter((moment) => line.hasReached(moment)).length;
}

/** @param {GridView} grid @param {SquareView[][]} solution
 * @param {Timeline} line @param {Span} span */
export function paintedIn(grid, solution, line, span) {
  const painted = beats(line, grid.size ** 2, span, "dab");
  const squares = solution.map((cells, row) =>
    cells.map((paint, column) => (row * grid.size + column < painted ? paint : BLANK)),
  );
  return html`<div class="wet-paint">${drawGrid(grid, { squares })}</div>`;
}

/** Each error has the right paint in its corner.
 * @param {GridView} grid @param {SquareView[][]} solution @param {VerdictView} verdict
 * @param {Timeline} line @param {Span} span */
export function checkedGrid(grid, solution, verdict, line, span) {
  const splashes = Math.min(verdict.errors.length, MOST_SPLASHES);
  const share = splashes && beats(line, splashes, span, "splash") / splashes;
  const errors = verdict.errors.slice(0, Math.round(share * verdict.errors.length));
  const overlay = (/** @type {Square} */ at) => {
    if (!errors.some((error) => same(error, at))) return nothing;
    const { number, color } = solution[at[0]][at[1]];
    return html`${SPLASH}<span class="correction ${color}" translate="no">${number}${color && letter(color)}</span>`;
  };
  const state = !line.hasReached(span[1]) ? "under-scrutiny" : errors.length ? "" : "flawless";
  const stamp =
    state === "flawless" ? html`<span class="blob green">${icon("check")}</span>` : nothing;
  return html`<div class="checked ${state}">${drawGrid(grid, { squares: verdict.squares, errors, overlay })}${stamp}</div>`;
}

/** Too small for writing, so it has only the colors and the splashes.
 * @param {SquareView[][]} squares @param {Square[]} errors */
export function thumbnail(squares, errors) {
  const dabs = squares.flatMap((cells, row) =>
    cells.map(({ color }, column) => {
      const isWrong = errors.some((error) => same(error, [row, column]));
      return html`<i class=${color ?? ""}>${isWrong ? SPLASH : nothing}</i>`;
    }),
  );
  return html`<span class="thumbnail" dir="ltr" .style=${`--size: ${squares.length}`}>${dabs}</span>`;
}
