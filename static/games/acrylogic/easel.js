// Painting one grid: the selection, pencil marks, undo and redo, by touch, mouse or keyboard.

import { ARROWS } from "../../room/keys.js";
import { say } from "../../room/notices.js";
import { aid } from "./aid.js";
import { same } from "./grid.js";
import { colors, letter, numbers } from "./paints.js";

/**
 * @import { Command } from "../../room/connection.js"
 * @import { Table } from "../../room/table.js"
 * @import { Dab, Grid, Pencil, Square } from "./paints.js"
 * @typedef {{round: number, grid: Grid, squares: Dab[][], pencil: Pencil[][]}} Painting
 * @typedef {{at: Square, done: Command, undone: Command}} Stroke
 */

export class Easel {
  /** @type {Square} */
  selected = [0, 0];
  penciling = false;
  /** @type {Stroke[]} */
  undoable = [];
  /** @type {Stroke[]} */
  redoable = [];
  #table;
  #moved;

  /** @param {Table<any>} table @param {(square: Square) => void} [moved] */
  constructor(table, moved) {
    this.#table = table;
    this.#moved = moved;
    this.round = this.#view.round;
  }

  /** @returns {Painting} */
  get #view() {
    return this.#table.view;
  }

  get size() {
    return this.#view.grid.size;
  }

  get squares() {
    return this.#withPending(this.#view.squares, "paint");
  }

  get pencil() {
    return this.#withPending(this.#view.pencil, "pencil");
  }

  get emptySquares() {
    return this.squares.flat().filter(({ number, color }) => number === null || !color).length;
  }

  /** @param {Square} square */
  select(square) {
    if (!same(this.selected, square)) this.#moved?.(square);
    this.selected = square;
    this.#table.redraw();
  }

  openAid() {
    this.#table.open(() => aid(this.#table, this.size));
  }

  togglePencil() {
    this.penciling = !this.penciling;
    say(this.penciling ? "Pencil on" : "Pencil off");
    this.#table.redraw();
  }

  /** Choosing what is there already takes it away.
   * @param {"number" | "color"} part @param {number | string} value @param {boolean} penciling */
  choose(part, value, penciling = this.penciling) {
    const [row, column] = this.selected;
    if (penciling) {
      const key = part === "number" ? "numbers" : "colors";
      /** @type {(number | string)[][]} */
      const [all, old] = [{ numbers, colors }[key](this.size), this.pencil[row][column][key]];
      const toggled = all.filter((one) => old.includes(one) !== (one === value));
      this.#stroke("pencil", { [key]: toggled }, { [key]: old });
      say(`Penciled ${toggled.join(", ") || "nothing"}`);
    } else {
      const old = this.squares[row][column][part];
      this.#stroke("paint", { [part]: old === value ? null : value }, { [part]: old });
      say(old === value ? `${value} removed` : String(value));
    }
  }

  /** The paint first, and then the pencil marks under it. */
  erase() {
    const [row, column] = this.selected;
    const [dab, notes] = [this.squares[row][column], this.pencil[row][column]];
    if (dab.number !== null || dab.color) this.#stroke("paint", { number: null, color: null }, dab);
    else if (notes.numbers.length || notes.colors.length) {
      this.#stroke("pencil", { numbers: [], colors: [] }, notes);
    }
    say("Erased");
  }

  undo() {
    this.#replay(this.undoable, this.redoable, "undone");
  }

  redo() {
    this.#replay(this.redoable, this.undoable, "done");
  }

  /** @param {KeyboardEvent} event @returns {boolean} whether the key was used */
  key(event) {
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (key === "y" || (key === "z" && event.shiftKey)) this.redo();
      else if (key === "z") this.undo();
      return key === "y" || key === "z";
    }
    // By position as well, since Shift or the keyboard's layout may make a digit something else.
    const digit = /^\d$/.test(key) ? key : event.code.replace("Digit", "");
    const number = numbers(this.size).find((one) => String(one) === digit);
    const color = colors(this.size).find((one) => letter(one).toLowerCase() === key);
    const penciling = this.penciling !== (event.shiftKey && digit !== key);
    if (event.key in ARROWS) this.#step(ARROWS[event.key]);
    else if (number !== undefined) this.choose("number", number, penciling);
    else if (color) this.choose("color", color, penciling);
    else if (key === "backspace" || key === "delete") this.erase();
    else if (key === "p") this.togglePencil();
    else if (key === "a") this.openAid();
    else return false;
    return true;
  }

  /** @param {Square} direction */
  #step([down, right]) {
    const { size } = this;
    this.select([
      (this.selected[0] + down + size) % size,
      (this.selected[1] + right + size) % size,
    ]);
    this.#focus();
  }

  #focus() {
    /** @type {HTMLElement | null} */ (document.querySelector("button.square.selected"))?.focus();
  }

  /** @param {string} type @param {object} after @param {object} before */
  #stroke(type, after, before) {
    const [row, column] = this.selected;
    const where = { type, round: this.round, row, column };
    const done = { ...where, ...after };
    this.undoable.push({ at: this.selected, done, undone: { ...where, ...before } });
    this.redoable = [];
    this.#table.send(done);
  }

  /** @param {Stroke[]} from @param {Stroke[]} to @param {"done" | "undone"} way */
  #replay(from, to, way) {
    const stroke = from.pop();
    if (!stroke) return;
    to.push(stroke);
    this.selected = stroke.at;
    this.#table.send(stroke[way]);
    say(
      `${way === "done" ? "Redone" : "Undone"} in row ${stroke.at[0] + 1}, column ${stroke.at[1] + 1}`,
    );
    if (document.activeElement?.matches(".square")) this.#focus();
  }

  /** @template {object} T @param {T[][]} rows @param {string} type @returns {T[][]} */
  #withPending(rows, type) {
    const copy = rows.map((line) => [...line]);
    for (const command of this.#table.pending(type)) {
      if (command.round !== this.round) continue;
      const old = copy[command.row][command.column];
      const parts = Object.entries(command).filter(([part]) => part in old);
      copy[command.row][command.column] = { ...old, ...Object.fromEntries(parts) };
    }
    return copy;
  }
}
