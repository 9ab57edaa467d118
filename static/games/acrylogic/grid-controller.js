// Painting one grid: the selection, pencil marks, undo and redo, by touch, mouse or keyboard.

import { ARROWS } from "../../keyboard.js";
import { say } from "../../room/notices.js";
import { aid } from "./aid.js";
import { colors, letter, numbers, same } from "./paints.js";
import { UndoHistory } from "./undo-history.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import {
 *   RelaxPaintingCommand, RelaxPaintingView, SpeedPaintingCommand, SpeedPaintingView
 * } from "../../wire.js"
 * @import { Square } from "./paints.js"
 * @import { Direction, Parts, Stroke } from "./undo-history.js"
 * @typedef {Pick<RelaxPaintingView, "round" | "grid" | "squares" | "pencil">} Painting
 * @typedef {Extract<SpeedPaintingCommand | RelaxPaintingCommand, {type: Stroke["type"]}>} StrokeCommand
 */

export class GridController {
  /** @type {Square} */
  selected = [0, 0];
  penciling = false;
  #room;
  #moved;

  /** @param {Room<SpeedPaintingView | RelaxPaintingView, StrokeCommand>} room
   * @param {UndoHistory} [history] @param {(square: Square) => void} [moved] */
  constructor(room, history = new UndoHistory(), moved = undefined) {
    this.history = history;
    this.#room = room;
    this.#moved = moved;
    this.round = this.#view.round;
  }

  /** A grid takes input only while the viewer has squares to paint. */
  get #view() {
    return /** @type {Painting} */ (this.#room.view);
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
    this.#room.redraw();
  }

  openAid() {
    this.#room.setDialog(() => aid(this.#room, this.size));
  }

  togglePencil() {
    this.penciling = !this.penciling;
    say(this.penciling ? "Pencil on" : "Pencil off");
    this.#room.redraw();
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
    const [paint, notes] = [this.squares[row][column], this.pencil[row][column]];
    if (paint.number !== null || paint.color)
      this.#stroke("paint", { number: null, color: null }, paint);
    else if (notes.numbers.length || notes.colors.length) {
      this.#stroke("pencil", { numbers: [], colors: [] }, notes);
    }
    say("Erased");
  }

  /** @param {Direction} direction */
  can(direction) {
    return this.history.has(direction, this.#stillStands());
  }

  undo() {
    this.#reverse("undo");
  }

  redo() {
    this.#reverse("redo");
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

  /** @param {Stroke["type"]} type @param {Parts} after @param {Parts} before */
  #stroke(type, after, before) {
    const stroke = { type, at: this.selected, before, after };
    this.history.add(stroke);
    this.#send(stroke);
  }

  /** @param {Stroke} stroke */
  #send({ type, at: [row, column], after }) {
    this.#room.send({ type, round: this.round, row, column, ...after });
  }

  /** @param {Direction} direction */
  #reverse(direction) {
    const stroke = this.history.reverse(direction, this.#stillStands());
    if (!stroke) return;
    const [row, column] = stroke.at;
    this.selected = stroke.at;
    this.#send(stroke);
    say(`${direction === "redo" ? "Redone" : "Undone"} in row ${row + 1}, column ${column + 1}`);
    if (document.activeElement?.matches(".square")) this.#focus();
  }

  /** Undoing a stroke that a friend has painted over would take away their work.
   * @returns {(stroke: Stroke) => boolean} */
  #stillStands() {
    /** @type {Record<Stroke["type"], Parts[][]>} */
    const layers = { paint: this.squares, pencil: this.pencil };
    return ({ type, at: [row, column], after }) =>
      Object.entries(after).every(
        ([part, value]) =>
          String(layers[type][row][column][/** @type {keyof Parts} */ (part)]) === String(value),
      );
  }

  /** @template {object} T @param {T[][]} rows @param {Stroke["type"]} type @returns {T[][]} */
  #withPending(rows, type) {
    const copy = rows.map((cells) => [...cells]);
    for (const command of this.#room.pending(type)) {
      if (command.round !== this.round) continue;
      const old = copy[command.row][command.column];
      const parts = Object.entries(command).filter(([part]) => part in old);
      copy[command.row][command.column] = { ...old, ...Object.fromEntries(parts) };
    }
    return copy;
  }
}
