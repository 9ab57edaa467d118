// How each game is played, in pictures for the lobby. All of them are parts of one real grid.

import { avatar } from "../../../avatar.js";
import { t } from "../../../i18n.js";
import { html } from "../../../vendor/lit-html.js";
import { drawGrid, drawMark } from "../grid.js";
import { letter } from "../paints.js";

/**
 * @import { Step } from "../../../screen/shows.js"
 * @import { MarkView, SpeedPaintingSettings } from "../../../wire.js"
 * @import { Color } from "../paints.js"
 */

/** @type {[number, Color][][]} */
// biome-ignore format: It is laid out as the grid is.
const PAINTS = [
  [[3, "blue"], [1, "yellow"], [1, "blue"]],
  [[3, "red"], [2, "yellow"], [1, "red"]],
  [[2, "blue"], [2, "red"], [3, "yellow"]],
];
const SOLUTION = PAINTS.map((row) => row.map(([number, color]) => ({ number, color })));

/** @type {MarkView[]} */
// biome-ignore format: A mark to a line.
const MARKS = [
  { between: [[0, 0], [0, 1]], value: 4, crossed: false },
  { between: [[0, 1], [0, 2]], value: "green", crossed: false },
  { between: [[0, 0], [1, 0]], value: 6, crossed: false },
  { between: [[1, 0], [2, 0]], value: "purple", crossed: false },
];

/** @param {SpeedPaintingSettings} settings @returns {Step[]} */
export function speedDemo({ penalty, auto_penalty, time_trial }) {
  if (time_trial) return howToPaint();
  const lanes = [
    { color: "teal", emblem: "rocket", filled: 1 },
    { color: "orange", emblem: "moon", filled: 0.7 },
    { color: "purple", emblem: "heart", filled: 0.4 },
  ];
  const race = html`<div class="demo-race">
    ${lanes.map((lane) => html`<p class=${lane.color}>${avatar(lane)}<span class="meter" .style=${`--filled: ${lane.filled}`}></span><b translate="no">${lane.filled === 1 ? `+${lanes.length - 1}` : ""}</b></p>`)}
  </div>`;
  const steps = [...howToPaint(), { picture: race, caption: t("paint-demo-race") }];
  if (!auto_penalty || penalty !== "forfeit") return steps;
  const guess = drawGrid({ size: 3, marks: [] }, { squares: SOLUTION, errors: [[1, 1]] });
  return [{ picture: guess, caption: t("speed-crowd-penalty") }, ...steps];
}

/** @returns {Step[]} */
export function relaxDemo() {
  const squares = SOLUTION.map((cells, row) =>
    cells.map((paint, column) => (row + column < 2 ? paint : { number: null, color: null })),
  );
  const visitors = [
    { color: "teal", emblem: "rocket", cursor: { round: 1, row: 1, column: 1 } },
    { color: "pink", emblem: "heart", cursor: { round: 1, row: 2, column: 2 } },
  ];
  const picture = drawGrid({ size: 3, marks: MARKS }, { squares, visitors });
  return [...howToPaint(), { picture, caption: t("paint-demo-together") }];
}

/** @returns {Step[]} */
function howToPaint() {
  const [[first, second, third]] = SOLUTION;
  return [
    {
      picture: drawGrid({ size: 3, marks: [] }, { squares: SOLUTION }),
      caption: t("paint-demo-squares"),
    },
    { picture: neighbors(first, 4, second), caption: t("paint-demo-sum") },
    { picture: neighbors(second, "green", third), caption: t("paint-demo-mix") },
  ];
}

/** @typedef {{number: number, color: Color}} Paint
 * @param {Paint} first @param {MarkView["value"]} value @param {Paint} second */
function neighbors(first, value, second) {
  const square = (/** @type {Paint} */ { number, color }) =>
    html`<span class="square ${color}" translate="no"><b>${number}</b><i>${letter(color)}</i></span>`;
  return html`<span class="excerpt demo-pair">${square(first)}${drawMark(value)}${square(second)}</span>`;
}
