// Drawing a grid. Squares and the borders between them alternate, row after row.
// templates/parts/grid.html draws the same for pages that need no script.

import { avatar } from "../../avatar.js";
import { t } from "../../i18n.js";
import "../../measured-box.js";
import { html, nothing } from "../../vendor/lit-html.js";
import look from "./look.js";
import { colorName, letter, same, sameBorder, spoken } from "./paints.js";

/**
 * @import { Avatar } from "../../avatar.js"
 * @import { CursorView, GridView, MarkView, PencilView, SquareView } from "../../wire.js"
 * @import { Border, Square } from "./paints.js"
 *
 * @typedef {object} Drawing
 * @property {SquareView[][] | null} [squares]
 * @property {PencilView[][] | null} [pencil]
 * @property {Square[]} [errors] revealed one at a time
 * @property {Square[]} [starters] these came painted, and are locked
 * @property {Square[]} [pointed] what a hint is about
 * @property {Square[]} [because] what it rests on
 * @property {Border[]} [lit] marks to ring
 * @property {(Avatar & {cursor: CursorView})[]} [visitors] painters whose cursors are shown
 * @property {(square: Square) => unknown} [overlay] what else to draw on a square
 * @property {(between: Border, mark: unknown) => unknown} [border] wraps each border, for the editor
 * @property {true} [isPicture] inside a button, whose name it would swamp
 * @property {Square | null} [selected]
 * @property {(square: Square) => void} [select] makes the squares buttons
 */

const MOST_VISITORS = 3;
const PADLOCK = html`<svg class="padlock" viewBox="0 0 24 24"><path d="M5 11h14v10H5z"></path><path d="M8 11V7a4 4 0 0 1 8 0v4" fill="none"></path></svg>`;

/** @param {MarkView["value"]} value @param {boolean} crossed @param {boolean} lit */
export function drawMark(value, crossed = false, lit = false) {
  const isSum = typeof value === "number";
  const written = isSum ? String(value) : letter(value);
  return html`<span class="mark ${isSum ? "sum" : value} ${lit ? "lit" : ""}" aria-hidden="true">
    <svg><use href=${isSum ? look.shapes.sum : look.shapes.mix}></use></svg>
    ${crossed ? html`<svg class="cross"><use href=${look.shapes.cross}></use></svg>` : nothing}
    <b class=${written.length > 1 ? "long" : nothing} translate="no">${written}</b>
  </span>`;
}

/** @param {GridView} grid @param {Drawing} drawing */
export function drawGrid(grid, drawing) {
  const width = 2 * grid.size - 1;
  const cells = Array.from({ length: width * width }, (_, index) => {
    const [y, x] = [Math.floor(index / width), index % width];
    if (y % 2 === 0 && x % 2 === 0) return square(grid, [y / 2, x / 2], drawing);
    if (y % 2 && x % 2) return html`<span></span>`;
    /** @type {Border} */
    const between = [
      [y >> 1, x >> 1],
      [(y + 1) >> 1, (x + 1) >> 1],
    ];
    const mark = grid.marks.find((one) => sameBorder(one.between, between));
    const isLit = drawing.lit?.some((one) => sameBorder(one, between));
    const drawn = mark ? drawMark(mark.value, mark.crossed, isLit) : nothing;
    return drawing.border?.(between, drawn) ?? (mark ? drawn : html`<span></span>`);
  });
  return html`<measured-box class="grid-frame" aria-hidden=${drawing.isPicture ?? nothing}>
    <span class="grid size-${grid.size}" role=${drawing.select || drawing.border ? "application" : "group"} aria-label=${t("grid-label", { size: grid.size })}>${cells}</span>
  </measured-box>`;
}

/** @param {GridView} grid @param {Square} at @param {Drawing} drawing */
function square(grid, at, drawing) {
  const { squares, pencil, errors = [], selected, select } = drawing;
  const { number, color } = squares?.[at[0]][at[1]] ?? { number: null, color: null };
  const notes = pencil?.[at[0]][at[1]];
  const shown = {
    numbers: number === null ? (notes?.numbers ?? []) : [],
    colors: color === null ? (notes?.colors ?? []) : [],
  };
  const penciled = [...shown.numbers, ...shown.colors];
  const nth = errors.findIndex((error) => same(error, at));
  const isSelected = same(selected, at);
  const isStarter = drawing.starters?.some((one) => same(one, at));
  const classes = [
    "square",
    color,
    nth >= 0 && "wrong",
    isSelected && "selected",
    penciled.length > 0 && "penciled",
    drawing.pointed?.some((one) => same(one, at)) && "pointed",
    drawing.because?.some((one) => same(one, at)) && "because",
  ]
    .filter(Boolean)
    .join(" ");
  const visitors = drawing.visitors?.filter(({ cursor }) => same([cursor.row, cursor.column], at));
  const label = [
    t("grid-square", { row: at[0] + 1, column: at[1] + 1, paint: spokenPaint({ number, color }) }),
    ...(nth < 0 ? [] : [t("grid-wrong")]),
    ...(isStarter ? [t("grid-starter")] : []),
    ...(penciled.length ? [spokenPencil(penciled)] : []),
    ...grid.marks.flatMap((mark) => spokenMark(mark, at)),
  ].join(". ");
  const face = html`${number === null ? nothing : html`<b translate="no">${number}</b>`}${
    color ? html`<i translate="no">${letter(color)}</i>` : nothing
  }${isStarter ? PADLOCK : nothing}${pencilMarks(shown)}${
    visitors?.length
      ? html`<span class="visitors ${visitors[0].color}">${visitors.slice(0, MOST_VISITORS).map(avatar)}</span>`
      : nothing
  }${drawing.overlay?.(at)}`;
  if (!select) {
    return html`<span class=${classes} role="img" aria-label=${label} .style=${`--nth: ${nth}`}>${face}</span>`;
  }
  return html`<button class=${classes} tabindex=${isSelected ? 0 : -1} aria-current=${isSelected} data-instant
    @pointerdown=${() => select(at)} @click=${() => select(at)}><span class="unseen">${label}</span><span class="face" aria-hidden="true">${face}</span></button>`;
}

/** @param {PencilView} pencil */
function pencilMarks({ numbers, colors }) {
  if (!numbers.length && !colors.length) return nothing;
  return html`<span class="pencil" translate="no">
    <span>${numbers.map((number) => html`<span>${number}</span>`)}</span>
    <span>${colors.map((color) => html`<em class=${color}>${letter(color)}</em>`)}</span>
  </span>`;
}

/** @param {SquareView} paint */
function spokenPaint({ number, color }) {
  if (number !== null && color) return t("grid-pair", { number, color: colorName(color) });
  const part = number ?? color;
  return part === null ? t("grid-empty") : spoken(part);
}

/** @param {MarkView["value"][]} values */
export function spokenPencil(values) {
  return t("grid-penciled", { n: values.length, values: values.map(spoken).join(", ") });
}

/** The mark in words, if it touches this square. @param {MarkView} mark @param {Square} at */
function spokenMark({ between: [first, second], value, crossed }, at) {
  if (!same(first, at) && !same(second, at)) return [];
  const sides = first[0] === second[0] ? ["right", "left"] : ["below", "above"];
  const mark =
    typeof value === "number"
      ? t("grid-sum", { crossed, sum: value })
      : t("grid-mix", { crossed, color: colorName(value) });
  return [t("grid-mark", { side: sides[same(first, at) ? 0 : 1], mark })];
}
