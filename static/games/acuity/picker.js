// Picking a place and a turn. A touch snaps to the nearest place, and the loupe shows it enlarged
// among its neighbors. Tapping a neighbor pulls that symbol in, so nobody has to work out which
// way a tile must turn. docs/benchmarks.md compares this with the other ways that were tried.

import { ARROWS } from "../../room/keys.js";
import { say } from "../../room/notices.js";
import { icon } from "../../room/pieces.js";
import { html } from "../../vendor/lit-html.js";
import { drawTile, SYMBOL_NAMES, tileInWords } from "./board.js";
import {
  afterTurn,
  nearest,
  places,
  pulls,
  read,
  samePlace,
  symbolAt,
  touchesOutside,
} from "./places.js";

/** @import { Laid, Match, Place, Turn } from "./places.js" */

/** @param {Turn | null | undefined} a @param {Turn} b */
function sameTurn(a, b) {
  return samePlace(a, b) && a?.direction === b.direction;
}

/** Space and Enter press the big button, unless another button has the keyboard's focus.
 * @param {KeyboardEvent} event */
export function isMainKey(event) {
  const isTaken = /** @type {Element} */ (event.target).matches("button:focus-visible");
  return (event.key === " " || event.key === "Enter") && !isTaken && !event.repeat;
}

export class Picker {
  /** @type {Match | null} */
  match = null;
  #board;
  #allowed;
  #redraw;
  #helps;

  /**
   * @param {() => Laid[]} board
   * @param {(place: Place) => boolean} allowed
   * @param {() => void} redraw
   * @param {string[]} helps
   */
  constructor(board, allowed, redraw, helps = []) {
    this.#helps = helps;
    this.#board = board;
    this.#allowed = allowed;
    this.#redraw = redraw;
  }

  get places() {
    const board = this.#board();
    return places(board).filter(
      (place) => this.#allowed(place) && !(this.noEdge && touchesOutside(board, place)),
    );
  }

  get noEdge() {
    return this.#helps.includes("no-outside-edge");
  }

  get mustTurn() {
    return this.#helps.includes("turning-only");
  }

  get isReady() {
    return !!this.match && !(this.mustTurn && !this.match.turn);
  }

  /** @param {Place} place */
  #pulls(place) {
    return this.#helps.includes("natural-only") ? [] : pulls(place);
  }

  /** @param {number} y @param {number} x in symbols from the board's top left corner */
  touch(y, x) {
    const place = nearest(this.places, y, x);
    if (!samePlace(place, this.match)) this.#pick({ ...place, turn: null });
  }

  /** Arrows move the place, and T steps through its turns. @param {KeyboardEvent} event */
  key(event) {
    if (event.key in ARROWS) this.#step(ARROWS[event.key]);
    else if (event.key.toLowerCase() === "t" && this.match)
      this.#nextTurn(this.match, event.shiftKey);
    else return false;
    if (this.match) {
      const { row, column, turn } = this.match;
      const shows = tileInWords(read(afterTurn(this.#board(), turn), this.match));
      say(`Row ${row + 1}, column ${column + 1}${turn ? ", turned" : ""}: ${shows}`);
    }
    return true;
  }

  /** @param {unknown} prompt shown until there is a place */
  loupe(prompt) {
    const { match } = this;
    if (!match) return html`<div class="loupe"><p>${prompt}</p></div>`;
    const board = this.#board();
    return html`<div class="loupe" role="group" aria-label="The place, and its turns">
      ${drawTile(read(afterTurn(board, match.turn), match))}
      ${this.#pulls(match).map(({ from, down, right, turn }) => {
        const symbol = symbolAt(board, from.row, from.column) ?? "";
        const chosen = sameTurn(match.turn, turn);
        const area = `${from.row - match.row + 2} / ${from.column - match.column + 2}`;
        return html`<button aria-pressed=${chosen}
          aria-label="Pull in the ${SYMBOL_NAMES[symbol]}: turn tile ${turn.row + 1}, ${turn.column + 1} ${turn.direction}"
          .style=${`grid-area: ${area}; --toward: ${Math.atan2(down, right)}rad`}
          @click=${() => this.#pick({ ...match, turn: chosen ? null : turn })}>
          <svg aria-hidden="true"><use href="#${symbol}"></use></svg>${icon("arrow")}
        </button>`;
      })}
    </div>`;
  }

  /** @param {[number, number]} direction */
  #step([down, right]) {
    const { match, places: open } = this;
    if (!match) return this.#pick({ ...open[open.length >> 1], turn: null });
    // Two steps at most: one would sometimes land on a single tile, which is no place.
    const next = [1, 2]
      .map((steps) => ({ row: match.row + steps * down, column: match.column + steps * right }))
      .find((place) => open.some((other) => samePlace(other, place)));
    if (next) this.#pick({ ...next, turn: null });
  }

  /** @param {Match} match @param {boolean} backward */
  #nextTurn(match, backward) {
    const turns = [null, ...this.#pulls(match).map(({ turn }) => turn)];
    const index = turns.findIndex((turn) => (turn ? sameTurn(match.turn, turn) : !match.turn));
    this.#pick({ ...match, turn: turns.at((index + (backward ? -1 : 1)) % turns.length) ?? null });
  }

  /** @param {Match} match */
  #pick(match) {
    this.match = match;
    this.#redraw();
  }
}
