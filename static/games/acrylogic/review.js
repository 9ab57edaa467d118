// Verification: the solution beside every announced grid, with errors revealed one at a time.

import { plural, signed } from "../../room/pieces.js";
import { minutes } from "../../room/timer.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { drawGrid } from "./grid.js";

/**
 * @import { Table } from "../../room/table.js"
 * @import { Dab, Grid, Square } from "./paints.js"
 *
 * @typedef {object} Verdict
 * @property {string} player
 * @property {Dab[][]} squares
 * @property {Square[]} errors
 * @property {number} points
 * @property {number} penalty
 * @property {number} took_ms
 *
 * @typedef {{why: "one-left" | "time" | "gave-up", solution: Dab[][], grids: Verdict[]}} Review
 */

/** @param {Table<any>} table @param {Grid} grid @param {Review} review */
export function verification(table, grid, review) {
  return html`
    <div class="verification" role="group" aria-label="Verification" tabindex="0">
      <div class="solution">
        <span class="caption"><bdi>The solution</bdi><small>${table.view.grid_level}</small></span>
        ${drawGrid(grid, { squares: review.solution })}
      </div>
      ${review.grids.map((verdict) => card(table, grid, verdict))}
    </div>`;
}

/** @param {Table<any>} table @param {Grid} grid @param {Verdict} verdict */
function card(table, grid, { player, squares, errors, points, penalty, took_ms }) {
  return html`
    <div>
      <span class="caption">
        <bdi>${table.nameOf(player)}</bdi>
        <span class="figure">
          ${signed(points)}
          ${penalty ? html`<span class="loss" .style=${`--nth: ${errors.length}`}>${signed(-penalty)}</span>` : nothing}
        </span>
        <small>${minutes(took_ms / 1000)} · ${errors.length ? plural(errors.length, "error") : "all right"}</small>
      </span>
      ${drawGrid(grid, { squares, errors })}
    </div>`;
}

/** @param {Table<any>} table @param {Review} review */
export function reviewInWords(table, { why, grids }) {
  const own = grids.find(({ player }) => player === table.view.you);
  if (own?.errors.length) {
    return `${plural(own.errors.length, "error")}: you get ${signed(own.points - own.penalty)} for this grid.`;
  }
  if (own) return `All right! You get ${plural(own.points, "point")}.`;
  const ending = {
    "one-left": "Only one player was left painting.",
    time: "Time ran out.",
    "gave-up": "Everyone left painting gave up.",
  }[why];
  return table.me ? `${ending} You get 0.` : ending;
}
