// The selected border, and the edits that are made there.

import { borders, sameBorder } from "../paints.js";

/**
 * @import { MarkView } from "../../../wire.js"
 * @import { Border } from "../paints.js"
 * @import { Draft, Place } from "./draft.js"
 */

/** An X between two typed marks belongs to the second if that follows this soon, as in "4 x3". */
const CROSS_JOINS_NEXT_MS = 800;

export class Cursor {
  page = 0;
  at = 0;
  /** Whether the next mark is entered crossed. */
  crossesNext = false;
  /** The border whose mark was entered last, until anything else is done. @type {number | null} */
  #entered = null;
  /** When a typed X crossed that mark, which the next one may still claim. */
  #crossTypedAt = -Infinity;

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
  }

  get grid() {
    return this.draft.grids[this.page];
  }

  get borders() {
    return borders(this.grid.size);
  }

  /** @param {Border} between */
  markOn(between) {
    return this.grid.marks.find((mark) => sameBorder(mark.between, between));
  }

  get mark() {
    return this.markOn(this.borders[this.at]);
  }

  /** @param {number} at wraps around the grid */
  select(at) {
    const count = this.borders.length;
    this.at = (at + count) % count;
    this.crossesNext = false;
    this.endMark();
  }

  /** Leaves the mark just entered as it is, so that an X after this belongs to the next. */
  endMark() {
    this.#entered = null;
    this.#crossTypedAt = -Infinity;
  }

  /** @param {Place} place may lie beyond the grids that are left */
  goTo({ page, at }) {
    this.page = Math.min(page, this.draft.grids.length - 1);
    this.select(at < this.borders.length ? at : 0);
  }

  /** To the row of borders above or below, as many along as in this one. @param {number} step */
  moveVertically(step) {
    const rows = this.borders.map(([first, second]) => first[0] + second[0]);
    const row = rows[this.at];
    if (!rows.includes(row + step)) return;
    const along = this.at - rows.indexOf(row);
    this.select(Math.min(rows.indexOf(row + step) + along, rows.lastIndexOf(row + step)));
  }

  /** @param {MarkView["value"]} value @param {boolean} crossed */
  enter(value, crossed) {
    const { at } = this;
    this.#put(at, { value, crossed });
    this.select(at + 1);
    this.#entered = at;
  }

  /** @param {MarkView["value"]} value @param {number} time of the key press */
  type(value, time) {
    const claimsCross = time - this.#crossTypedAt < CROSS_JOINS_NEXT_MS;
    if (claimsCross) this.draft.undo();
    this.enter(value, claimsCross || this.crossesNext);
  }

  /** Changes the mark just entered, and leaves its cross as it is.
   * @param {MarkView["value"]} value */
  amend(value) {
    if (this.#entered === null) return;
    const crossed = !!this.markOn(this.borders[this.#entered])?.crossed;
    this.#put(this.#entered, { value, crossed });
  }

  /** @param {number} step where the selection goes next */
  clear(step) {
    this.#put(this.at, null);
    this.select(this.at + step);
  }

  /** Of the mark just entered, or else the selected one, or else the one to come. */
  toggleCross() {
    const at = this.#entered ?? this.at;
    const mark = this.markOn(this.borders[at]);
    this.#crossTypedAt = -Infinity;
    this.crossesNext = !mark && !this.crossesNext;
    if (mark) this.#put(at, { value: mark.value, crossed: !mark.crossed });
  }

  /** @param {number} time of the key press */
  typeCross(time) {
    this.toggleCross();
    if (this.#entered !== null) this.#crossTypedAt = time;
    // What is typed over a mark right after crossing it, as in "x3", is crossed too.
    else if (this.mark) this.crossesNext = true;
  }

  /** @param {number} size */
  resize(size) {
    this.draft.replace(this, 1, [{ size, marks: [] }]);
    this.select(0);
  }

  addGrid() {
    const place = { page: this.draft.grids.length, at: 0 };
    this.draft.replace(place, 0, [{ size: this.grid.size, marks: [] }]);
    this.goTo(place);
  }

  removeGrid() {
    this.draft.replace(this, 1, []);
    this.goTo({ page: Math.max(0, this.page - 1), at: 0 });
  }

  undo() {
    this.goTo(this.draft.undo() ?? this);
  }

  redo() {
    this.goTo(this.draft.redo() ?? this);
  }

  /** @param {number} at @param {Omit<MarkView, "between"> | null} mark */
  #put(at, mark) {
    const between = this.borders[at];
    const marks = this.grid.marks.filter((other) => !sameBorder(other.between, between));
    if (mark) marks.push({ ...mark, between });
    this.draft.replace({ page: this.page, at }, 1, [{ size: this.grid.size, marks }]);
  }
}
