// How a time trial came out, for the phones and the big screen alike.

import { t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { minutes } from "../../room/socket/timer.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { drawGrid } from "./grid.js";
import { wrongSquares } from "./paints.js";

/** @import { SpeedPaintingView } from "../../wire.js" */

/** @param {number} ms */
function solvedIn(ms) {
  return markup("trial-solved", { time: verbatim(minutes(ms / 1000)) });
}

/** That of the one who plays, if they have solved this grid. Any others are ghosts.
 * @param {SpeedPaintingView} view */
function verdictOf({ review, players }) {
  const painter = players.find(({ ghost }) => !ghost);
  return review?.verdicts.find(({ player }) => player === painter?.id);
}

/** @param {SpeedPaintingView} view */
export function trialHeadline(view) {
  const time = view.summary?.time_ms ?? null;
  if (time !== null) return solvedIn(time);
  // The last of several grids may be solved, when an earlier one was not.
  return verdictOf(view) ? t("trial-no-time") : gridInWords(view);
}

/** @param {SpeedPaintingView} view once its grid is over */
export function gridInWords(view) {
  const solved = verdictOf(view);
  if (solved) return solvedIn(solved.took_ms);
  return view.review?.ending === "time" ? t("trial-time-up") : t("trial-unsolved");
}

/** A view counts the wrong announcements of only its own grid. @param {SpeedPaintingView} view */
export function penaltyNote(view) {
  if (view.rounds > 1 || !verdictOf(view)) return nothing;
  return html`<p class="status">${t("trial-penalties", { n: view.wrong_announcements })}</p>`;
}

/** A grid that was solved is its own solution, and is shown once. @param {SpeedPaintingView} view */
export function againstSolution(view) {
  const { grid, review, squares } = view;
  if (!grid || !review) return nothing;
  /** @param {string} caption @param {import("./grid.js").Drawing} drawing */
  const figure = (caption, drawing) =>
    html`<figure><figcaption>${caption}</figcaption>${drawGrid(grid, drawing)}</figure>`;
  const own =
    squares && figure(t("speed-own"), { squares, errors: wrongSquares(squares, review.solution) });
  const solution = figure(t("speed-solution"), { squares: review.solution });
  return html`<div class="against-solution">${own}${own && verdictOf(view) ? nothing : solution}</div>`;
}
