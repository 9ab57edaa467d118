// Drawing tiles and boards. One symbol is 10 units wide.

import { html, nothing, svg } from "../../vendor/lit-html.js";
import { afterTurn, CLOCKWISE, samePlace } from "./places.js";

/**
 * @import { Laid, Match, Place, Turn } from "./places.js"
 *
 * @typedef {object} Drawing
 * @property {Match | null} [match] outlined, with its tile turned
 * @property {"found" | "cursor" | "chosen"} [as]
 * @property {Match[]} [missed]
 * @property {Place[]} [focus] all but these places is veiled
 * @property {Place[]} [spots] free spots for a tile
 * @property {Place[]} [pullable] symbols that a tap pulls into the match
 * @property {boolean} [noEdge] the outermost ring is forbidden
 * @property {((y: number, x: number, isSliding: boolean) => void) | null} [touch] in symbols from the top left
 */

/** @type {Record<string, string>} */
export const SYMBOL_NAMES = {
  R: "red square",
  Y: "yellow star",
  G: "green diamond",
  B: "blue circle",
};

/** @param {string} tile */
export function tileInWords(tile) {
  return [...tile].map((letter) => SYMBOL_NAMES[letter]).join(", ");
}

/** @param {string} tile */
function face(tile) {
  return svg`<rect class="tile" x=".5" y=".5" width="19" height="19" rx="2.2"></rect>
    ${CLOCKWISE.map(
      ([down, right], index) =>
        svg`<use href="#${tile[index]}" x=${right ? 9.6 : 0.4} y=${down ? 9.6 : 0.4} width="10" height="10"></use>`,
    )}`;
}

/** @param {string} tile @param {string} classes */
export function drawTile(tile, classes = "") {
  return html`<svg class="tiles ${classes}" viewBox="0 0 20 20" role="img"
    aria-label="Clockwise from top left: ${tileInWords(tile)}">${face(tile)}</svg>`;
}

/** @param {number} count */
export function drawPile(count) {
  return html`<svg class="tiles" viewBox="0 0 20 20" role="img" aria-label="${count} tiles face down">
    <rect class="tile back" x=".5" y=".5" width="19" height="19" rx="2.2"></rect>
    <text x="10" y="11.5">${count}</text><text x="10" y="15.5">to go</text>
  </svg>`;
}

/** @param {Laid[]} board @param {Drawing} drawing */
export function drawBoard(
  board,
  { match, as = "chosen", missed = [], focus, spots = [], pullable = [], noEdge, touch },
) {
  const all = [...board, ...spots];
  const [rows, columns] = [all.map(({ row }) => row), all.map(({ column }) => column)];
  const [top, left] = [20 * Math.min(...rows), 20 * Math.min(...columns)];
  const height = 20 * Math.max(...rows) + 20 - top;
  const width = 20 * Math.max(...columns) + 20 - left;

  /** @param {PointerEvent} event */
  const pointed = (event) => {
    if (!touch || !(event.buttons & 1)) return;
    const toBoard = /** @type {SVGSVGElement} */ (event.currentTarget).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    touch(y / 10, x / 10, event.type === "pointermove");
  };
  return html`
    <svg class="tiles board ${touch ? "picking" : ""}" viewBox="${left} ${top} ${width} ${height}"
      role="img" aria-label="The board" @pointerdown=${pointed} @pointermove=${pointed}>
      ${spots.map(({ row, column }) => svg`<rect class="spot" x=${20 * column + 1} y=${20 * row + 1} width="18" height="18" rx="2.2"></rect>`)}
      ${afterTurn(board, match?.turn).map((laid) => laidTile(laid, match?.turn))}
      ${noEdge ? svg`<rect class="forbidden" x="5" y="5" width=${width - 10} height=${height - 10}></rect>` : nothing}
      ${focus?.length ? veil(board, focus) : nothing}
      ${pullable.map(({ row, column }) => svg`<circle class="pullable" cx=${10 * column + 5} cy=${10 * row + 5} r="4.5"></circle>`)}
      ${match ? outline(match, as, 0) : nothing}
      ${missed.map((one, index) => outline(one, "missed", index))}
      ${[match, ...missed].map((one) => (one?.turn ? turnBadge(one.turn) : nothing))}
    </svg>`;
}

/** @param {Laid} laid @param {Turn | null | undefined} turn */
function laidTile(laid, turn) {
  const motion = turn && samePlace(laid, turn) ? `turning ${turn.direction}` : "";
  return svg`<g transform="translate(${20 * laid.column} ${20 * laid.row})">
    <g class=${motion}>${face(laid.tile)}</g>
  </g>`;
}

/** @param {Place} place @param {string} kind @param {number} nth */
function outline({ row, column }, kind, nth) {
  return svg`<rect class="place ${kind}" .style=${`--nth: ${nth}`} x=${10 * column} y=${10 * row}
    width="20" height="20" rx="3"></rect>`;
}

/** @param {Turn} turn */
function turnBadge({ row, column, direction }) {
  return svg`<g class="turn-badge" transform="translate(${20 * column + 10} ${20 * row + 10})">
    <circle r="3"></circle>
    <use class="pointer" href="#${direction === "clockwise" ? "redo" : "undo"}" x="-2" y="-2" width="4" height="4"></use>
  </g>`;
}

/** @param {Laid[]} board @param {Place[]} focus */
function veil(board, focus) {
  const clear = (/** @type {number} */ row, /** @type {number} */ column) =>
    focus.some((place) =>
      CLOCKWISE.some(
        ([down, right]) => place.row + down === row && place.column + right === column,
      ),
    );
  const squares = board.flatMap((laid) =>
    CLOCKWISE.map(([down, right]) => [2 * laid.row + down, 2 * laid.column + right])
      .filter(([row, column]) => !clear(row, column))
      .map(([row, column]) => `M${10 * column} ${10 * row}h10v10h-10z`),
  );
  return svg`<path class="veil" d=${squares.join("")}></path>`;
}
