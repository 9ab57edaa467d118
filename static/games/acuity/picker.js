// Picking a place and a turn. A touch snaps to the nearest place, and the loupe shows it enlarged
// among its neighbors. Tapping a neighbor, there or on the board, pulls that symbol in, so nobody
// has to work out which way a tile must turn.
//
// Of four prototypes tried with a scripted finger, pulling a symbol in took the fewest taps: 2.9 a
// match, against 3.3 for cycling through the turns and 4.1 for arrows. A tray of every result took
// as few taps, but had twice the previews to compare. That was a model, not timings of people.
//
// What a help forbids can be picked too: bent into something allowed, it would be a wrong match.

import { t } from "../../i18n.js";
import { ARROWS } from "../../keyboard.js";
import { shortcutOf } from "./keys.js";
import {
  afterTurn,
  beforeTurn,
  covers,
  nearest,
  places,
  pulls,
  read,
  samePlace,
  sameTurn,
} from "./places.js";
import { tileInWords } from "./symbols.js";

/** @import { LaidTile, MatchView, PlaceView, TurnView } from "../../wire.js" */

export class Picker {
  /** @type {MatchView | null} */
  match = null;
  #board;
  #allowed;
  #redraw;
  #say;
  /** Where a finger came down on a symbol, until it slides off. @type {[number, number] | null} */
  #resting = null;

  /**
   * @param {object} page
   * @param {() => LaidTile[]} page.board
   * @param {(place: PlaceView) => boolean} [page.allowed]
   * @param {() => void} page.redraw
   * @param {(words: string) => void} page.say for screen readers
   */
  constructor({ board, allowed = () => true, redraw, say }) {
    this.#board = board;
    this.#allowed = allowed;
    this.#redraw = redraw;
    this.#say = say;
  }

  get board() {
    return this.#board();
  }

  get places() {
    return places(this.board).filter(this.#allowed);
  }

  /** The symbols of the board that a tap pulls in. */
  get pullable() {
    return this.match ? pulls(this.match).map(({ from }) => from) : [];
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

  /** Arrows move the place, and a shortcut steps through its turns. @param {KeyboardEvent} event */
  key(event) {
    if (event.key in ARROWS) this.#step(ARROWS[event.key]);
    else if (shortcutOf(event) === "turn" && this.match) this.#nextTurn(this.match, event.shiftKey);
    else return false;
    if (this.match) {
      const { row, column, turn } = this.match;
      const symbols = tileInWords(read(afterTurn(this.board, turn), this.match));
      const place = { row: row + 1, column: column + 1, symbols };
      this.#say(turn ? t("acuity-place-turned", { ...place }) : t("acuity-place", { ...place }));
    }
    return true;
  }

  /** Chooses this turn, or takes it back if it is the chosen one. @param {TurnView} turn */
  toggleTurn(turn) {
    const { match } = this;
    if (match) this.#pick({ ...match, turn: sameTurn(match.turn, turn) ? null : turn });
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

  /** @param {MatchView} match @param {boolean} backward */
  #nextTurn(match, backward) {
    const turns = [null, ...pulls(match).map(({ turn }) => turn)];
    const index = turns.findIndex((turn) => (turn ? sameTurn(match.turn, turn) : !match.turn));
    const next = (index + (backward ? -1 : 1) + turns.length) % turns.length;
    this.#pick({ ...match, turn: turns[next] ?? null });
  }

  /** @param {MatchView} match */
  #pick(match) {
    this.match = match;
    this.#redraw();
  }
}
