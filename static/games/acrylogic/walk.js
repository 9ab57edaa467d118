// After a round: one grid up close, and the reasoning that solves it, a step at a time.

import { notify } from "../../room/notices.js";
import { plural, sheet } from "../../room/pieces.js";
import { html } from "../../vendor/lit-html.js";
import { drawGrid } from "./grid.js";
import { Stepper } from "./stepper.js";

/**
 * @import { Table } from "../../room/table.js"
 * @import { Dab, Grid } from "./paints.js"
 * @import { Verdict } from "./review.js"
 * @import { Step } from "./stepper.js"
 */

/** @param {Table<any>} table @param {Grid} grid @param {Verdict} verdict */
export function openVerdict(table, grid, { player, squares, errors, broken }) {
  let words = "Every square is right.";
  if (errors.length) {
    const cause = broken.length
      ? `They break ${plural(broken.length, "mark")}, ringed here.`
      : "No mark is broken, but a pair is used twice.";
    words = `Wrong squares are striped. ${cause}`;
  }
  const body = html`<section class="walk">${drawGrid(grid, { squares, errors, lit: broken })}<p class="status">${words}</p></section>`;
  table.open(() => sheet(table, table.nameOf(player), body));
}

/** @param {Table<any>} table @param {Grid} grid */
export async function openReasoning(table, grid) {
  const { round } = table.view;
  const response = await fetch(`${table.site.base}/rooms/${table.view.code}/reasoning`, {
    headers: { Accept: "application/json" },
  }).catch(() => null);
  if (!response?.ok) return notify("The reasoning cannot be fetched just now.");
  /** @type {{steps: Step[]}} */
  const { steps } = await response.json();
  if (table.view.phase !== "review" || table.view.round !== round) return;
  const stepper = new Stepper(steps, table.redraw);
  table.open(() => {
    const squares = paintedBy(grid.size, steps.slice(0, stepper.index + 1));
    return sheet(
      table,
      "The reasoning",
      html`<section class="walk">
        ${drawGrid(grid, { squares, ...stepper.drawing(grid.size) })}
        ${stepper.sentence()}
        <div class="buttons stepper">${stepper.controls()}</div>
      </section>`,
    );
  });
}

/** @param {number} size @param {Step[]} steps */
function paintedBy(size, steps) {
  /** @type {Dab[][]} */
  const squares = Array.from({ length: size }, () =>
    Array(size).fill({ number: null, color: null }),
  );
  for (const [[row, column], number, color] of steps.flatMap(({ settles }) => settles)) {
    const old = squares[row][column];
    squares[row][column] = { number: number ?? old.number, color: color ?? old.color };
  }
  return squares;
}
