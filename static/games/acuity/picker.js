// Picking a place and a turn. A touch snaps to the nearest place, and the loupe shows it enlarged
// among its neighbors. Tapping a neighbor, there or on the board, pulls that symbol in, so nobody
// has to work out which way a tile must turn. docs/benchmarks.md compares this with other ways.
// What a help forbids can be picked too: bent into something allowed, it would be a wrong match.

import { ARROWS } from "../../room/keys.js";
import { say } from "../../room/notices.js";
import { icon } from "../../room/widgets.js";
import { html } from "../../vendor/lit-html.js";
import { drawTile, SYMBOL_NAMES, tileInWords } from "./board.js";
import { releaseFocus } from "./keys.js";
import {
  afterTurn,
  beforeTurn,
  covers,
  nearest,
  places,
  pulls,
  read,
  samePlace,
  symbolAt,
} from "./places.js";

/** @import { Laid, Match, Place, Turn } from "./places.js" */

/** @param {Turn | null | undefined} a @param {Turn} b */
function sameTurn(a, b) {
  return samePlace(a, b) && a?.direction === b.direction;
}

export class Picker {
  /** @type {Match | null} */
  match = null;
  #board;
  #allowed;
  #redraw;
  /** Where a finger came down on a symbol, until it slides off. @type {[number, number] | null} */
  #resting = null;

  /**
   * @param {() => Laid[]} board
   * @param {(place: Place) => boolean} allowed
   * @param {() => void} redraw
   */
  constructor(board, allowed, redraw) {
    this.#board = board;
    this.#allowed = allowed;
    this.#redraw = redraw;
  }

  get places() {
    return places(this.#board()).filter(this.#allowed);
  }

  /** The symbols of the board that a tap pulls in. */
  get pullable() {
    return this.match ? pulls(this.match).map(({ from }) => from) : [];
  }

  get advice() {
    return this.match ? "Tap a symbol to turn" : "";
  }

  /** @param {number} y @param {number} x in symbols from the board's top left corner
   * @param {boolean} [isSliding] */
  touch(y, x, isSliding = false) {
    if (!isSliding) this.#resting = this.#tapSymbol(y, x) ? [y, x] : null;
    if (this.#resting && Math.hypot(y - this.#resting[0], x - this.#resting[1]) < 1) return;
    this.#resting = null;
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
    return html`<div class="loupe" role="group" aria-label="The place, and its turns" data-instant @click=${releaseFocus}>
      ${drawTile(read(afterTurn(board, match.turn), match))}
      ${pulls(match).map(({ from, down, right, turn }) => {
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

  /**
   * Whether this is a tap on a symbol in or beside the place. The corners between symbols are the
   * middles of other places, so a tap there is not.
   * @param {number} y @param {number} x
   */
  #tapSymbol(y, x) {
    const { match } = this;
    const symbol = { row: Math.floor(y), column: Math.floor(x) };
    if (!match || Math.hypot(y - symbol.row - 0.5, x - symbol.column - 0.5) > 0.5) return false;
    if (covers(match, symbol)) return true;
    if (!this.pullable.some((one) => samePlace(one, symbol))) return false;
    // The board shows the turn that is chosen, and it is the symbol on show that is meant.
    const meant = beforeTurn(symbol, match.turn);
    const pull = pulls(match).find(({ from }) => samePlace(from, meant));
    this.#pick({ ...match, turn: pull?.turn ?? null });
    return true;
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
    const turns = [null, ...pulls(match).map(({ turn }) => turn)];
    const index = turns.findIndex((turn) => (turn ? sameTurn(match.turn, turn) : !match.turn));
    this.#pick({ ...match, turn: turns.at((index + (backward ? -1 : 1)) % turns.length) ?? null });
  }

  /** @param {Match} match */
  #pick(match) {
    this.match = match;
    this.#redraw();
  }
}
