// Drawing tiles and boards. templates/parts/tiles.html draws the same for pages that need no
// script, and look.js has the sizes that they share.

import { t } from "../../i18n.js";
import { html, nothing, svg } from "../../vendor/lit-html.js";
import look from "./look.js";
import { afterTurn, CLOCKWISE, samePlace } from "./places.js";
import { tileInWords } from "./symbols.js";

/**
 * @import { LaidTile, MatchView, PlaceView, TurnView } from "../../wire.js"
 *
 * @typedef {object} Drawing
 * @property {MatchView | null} [match] outlined, with its tile turned
 * @property {"found" | "cursor" | "chosen"} [as]
 * @property {MatchView[]} [missed]
 * @property {PlaceView[]} [focus] all but these places is veiled
 * @property {PlaceView[]} [spots] free spots for a tile
 * @property {PlaceView[]} [pullable] symbols that a tap pulls into the match
 * @property {boolean} [isLooking] nothing is being picked yet, so a finger may scroll the page
 * @property {unknown} [over] more SVG, in the board's own units
 * @property {boolean} [noEdge] the outermost ring is forbidden
 * @property {((y: number, x: number, isSliding: boolean) => void) | null} [touch] in symbols from the top left
 */

const SYMBOL = look.symbol;
const TILE = 2 * SYMBOL;

/** @param {string} tile */
function face(tile) {
  return svg`${blank()}
    ${look.quarters.map(({ x, y }, index) => svg`<use href="#${tile[index]}" x=${x} y=${y} width=${SYMBOL} height=${SYMBOL}></use>`)}`;
}

function blank(side = "") {
  const { face } = look;
  return svg`<rect class="${face.class} ${side}" x=${face.x} y=${face.y} width=${face.width} height=${face.height} rx=${face.rx}></rect>`;
}

/** @param {string} tile @param {string} classes */
export function drawTile(tile, classes = "") {
  return html`<svg class="tiles ${classes}" viewBox="0 0 ${TILE} ${TILE}" role="img"
    aria-label=${t("acuity-tile", { symbols: tileInWords(tile) })}>${face(tile)}</svg>`;
}

/** @param {number} count */
export function drawPile(count) {
  return html`<svg class="tiles" viewBox="0 0 ${TILE} ${TILE}" role="img" aria-label=${t("acuity-face-down", { n: count })}>
    ${blank("back")}
    <text x=${SYMBOL} y="11.5">${count}</text><text x=${SYMBOL} y="15.5">${t("acuity-on-pile", { n: count })}</text>
  </svg>`;
}

/** @param {LaidTile[]} board @param {Drawing} drawing */
export function drawBoard(
  board,
  {
    match,
    as = "chosen",
    missed = [],
    focus,
    spots = [],
    pullable = [],
    isLooking,
    noEdge,
    touch,
    over = nothing,
  },
) {
  const all = [...board, ...spots];
  const [rows, columns] = [all.map(({ row }) => row), all.map(({ column }) => column)];
  const [top, left] = [TILE * Math.min(...rows), TILE * Math.min(...columns)];
  const height = TILE * Math.max(...rows) + TILE - top;
  const width = TILE * Math.max(...columns) + TILE - left;

  /** @param {PointerEvent} event */
  const pointed = (event) => {
    if (!touch || !(event.buttons & 1)) return;
    const toBoard = /** @type {SVGSVGElement} */ (event.currentTarget).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    touch(y / SYMBOL, x / SYMBOL, event.type === "pointermove");
  };
  return html`
    <svg class="tiles board ${touch ? "picking" : ""} ${isLooking ? "looking" : ""}" viewBox="${left} ${top} ${width} ${height}"
      role="img" aria-label=${t("acuity-board")} @pointerdown=${pointed} @pointermove=${pointed}>
      ${spots.map(({ row, column }) => svg`<rect class="spot" x=${TILE * column + 1} y=${TILE * row + 1} width=${TILE - 2} height=${TILE - 2} rx=${look.face.rx}></rect>`)}
      ${afterTurn(board, match?.turn).map((laid) => laidTile(laid, match?.turn))}
      ${noEdge ? svg`<rect class="forbidden" x=${SYMBOL / 2} y=${SYMBOL / 2} width=${width - SYMBOL} height=${height - SYMBOL}></rect>` : nothing}
      ${focus?.length ? veil(board, focus) : nothing}
      ${pullable.map(({ row, column }) => svg`<circle class="pullable" cx=${SYMBOL * (column + 0.5)} cy=${SYMBOL * (row + 0.5)} r="4.5"></circle>`)}
      ${match ? outline(match, as, 0) : nothing}
      ${missed.map((one, index) => outline(one, "missed", index))}
      ${[match, ...missed].map((one) => (one?.turn ? turnBadge(one.turn) : nothing))}
      ${over}
    </svg>`;
}

/** @param {LaidTile} laid @param {TurnView | null | undefined} turn */
function laidTile(laid, turn) {
  const motion = turn && samePlace(laid, turn) ? `turning ${turn.direction}` : "";
  return svg`<g transform="translate(${TILE * laid.column} ${TILE * laid.row})">
    <g class=${motion}>${laid.tile ? face(laid.tile) : blank("back")}</g>
  </g>`;
}

/** @param {PlaceView} place @param {string} kind @param {number} nth */
function outline({ row, column }, kind, nth) {
  return svg`<rect class="${look.outline.class} ${kind}" .style=${`--nth: ${nth}`} x=${SYMBOL * column} y=${SYMBOL * row}
    width=${TILE} height=${TILE} rx=${look.outline.rx}></rect>`;
}

/** @param {TurnView} turn */
function turnBadge({ row, column, direction }) {
  const { badge, arrow, turns } = look;
  return svg`<g class=${badge.class} transform="translate(${TILE * column + SYMBOL} ${TILE * row + SYMBOL})">
    <circle r=${badge.radius}></circle>
    <use class=${arrow.class} href=${turns[direction].icon} x=${arrow.x} y=${arrow.y} width=${arrow.width} height=${arrow.height}></use>
  </g>`;
}

/** @param {LaidTile[]} board @param {PlaceView[]} focus */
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
      .map(
        ([row, column]) => `M${SYMBOL * column} ${SYMBOL * row}h${SYMBOL}v${SYMBOL}h-${SYMBOL}z`,
      ),
  );
  return svg`<path class="veil" d=${squares.join("")}></path>`;
}
