// Painting one grid: the selection, pencil marks, undo and redo, by touch, mouse or keyboard.

import { t } from "../../i18n.js";
import { ARROWS, digitOf, isShifted, isShortcut, letterOf, undoOrRedo } from "../../keyboard.js";
import { notify, say } from "../../room/page/notices.js";
import { aid } from "./aid.js";
import { spokenPencil } from "./grid.js";
import { colors, keyOf, letter, numbers, same, spoken } from "./paints.js";
import { UndoHistory } from "./undo-history.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import {
 *   RelaxPaintingCommand, RelaxPaintingView, SpeedPaintingCommand, SpeedPaintingView
 * } from "../../wire.js"
 * @import { Color, Square } from "./paints.js"
 * @import { Direction, Parts, Stroke } from "./undo-history.js"
 * @typedef {Pick<RelaxPaintingView, "round" | "grid" | "squares" | "pencil">} Painting
 * @typedef {Extract<SpeedPaintingCommand | RelaxPaintingCommand, {type: Stroke["type"]}>} StrokeCommand
 */

/** Two keys this close together may spell one paint, as B and C spell "Bc". */
const SPELLING_MS = 1000;

export class GridController {
  /** @type {Square | null} */
  #selected = null;
  penciling = false;
  #room;
  #moved;
  /** @type {{key: string, timeStamp: number} | null} The key that made the last stroke here. */
  #typed = null;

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

  /** Those that came painted. Only a race has any. */
  get starters() {
    const { view } = this.#room;
    return "starters" in view ? view.starters : [];
  }

  /** Until the player chooses, it is the first square that they can paint. @returns {Square} */
  get selected() {
    const isCornerLocked = this.starters.some((one) => same(one, [0, 0]));
    return this.#selected ?? [0, isCornerLocked ? 1 : 0];
  }

  set selected(square) {
    this.#selected = square;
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
    this.#typed = null;
    this.#room.redraw();
  }

  openAid() {
    this.#room.setDialog(() => aid(this.#room, this.size));
  }

  togglePencil() {
    this.penciling = !this.penciling;
    say(this.penciling ? t("paint-pencil-on") : t("paint-pencil-off"));
    this.#room.redraw();
  }

  /** Choosing what is there already takes it away.
   * @param {"number" | "color"} part @param {number | Color} value @param {boolean} penciling */
  choose(part, value, penciling = this.penciling) {
    if (this.#refusesStarter()) return;
    const [row, column] = this.selected;
    if (penciling) {
      const key = part === "number" ? "numbers" : "colors";
      /** @type {(number | Color)[][]} */
      const [all, old] = [{ numbers, colors }[key](this.size), this.pencil[row][column][key]];
      const toggled = all.filter((one) => old.includes(one) !== (one === value));
      this.#stroke("pencil", { [key]: toggled }, { [key]: old });
      say(spokenPencil(toggled));
    } else {
      const old = this.squares[row][column][part];
      this.#stroke("paint", { [part]: old === value ? null : value }, { [part]: old });
      say(old === value ? t("paint-removed", { value: spoken(value) }) : spoken(value));
    }
  }

  /** The paint first, and then the pencil marks under it. */
  erase() {
    if (this.#refusesStarter()) return;
    const [row, column] = this.selected;
    const [paint, notes] = [this.squares[row][column], this.pencil[row][column]];
    if (paint.number !== null || paint.color)
      this.#stroke("paint", { number: null, color: null }, paint);
    else if (notes.numbers.length || notes.colors.length) {
      this.#stroke("pencil", { numbers: [], colors: [] }, notes);
    }
    say(t("paint-erased"));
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
    if (event.ctrlKey || event.metaKey) {
      const direction = undoOrRedo(event);
      if (direction) this.#reverse(direction);
      return !!direction;
    }
    const number = numbers(this.size).find((one) => one === digitOf(event));
    const color = colors(this.size).find((one) => keyOf(one) === letterOf(event));
    const penciling = this.penciling !== isShifted(event);
    if (event.key in ARROWS) this.#step(ARROWS[event.key]);
    else if (number !== undefined) this.choose("number", number, penciling);
    else if (color) this.#typeColor(color, penciling, event.timeStamp);
    else if (event.key === "Backspace" || event.key === "Delete") this.erase();
    else if (isShortcut(event, t("key-pencil"))) this.togglePencil();
    else if (isShortcut(event, t("key-aid"))) this.openAid();
    else return false;
    return true;
  }

  /** Whoever spells out "Bc" never meant the blue, so it leaves no trace, even in the history.
   * @param {Color} color @param {boolean} penciling @param {number} timeStamp */
  #typeColor(color, penciling, timeStamp) {
    if (this.#refusesStarter()) return;
    const [typed, key] = [this.#typed, keyOf(color)];
    const follows = typed && timeStamp - typed.timeStamp < SPELLING_MS;
    if (follows && typed.key + key === letter(color).toLowerCase()) {
      const takenBack = this.history.reverse("undo", () => true);
      if (takenBack) this.#send(takenBack);
    }
    this.choose("color", color, penciling);
    this.#typed = { key, timeStamp };
  }

  /** Whether the selected square is locked, in which case the player is told so. */
  #refusesStarter() {
    const isLocked = this.starters.some((one) => same(one, this.selected));
    if (isLocked) notify(t("paint-starter-locked"));
    return isLocked;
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
    this.#typed = null;
    this.#room.send({ type, round: this.round, row, column, ...after });
  }

  /** @param {Direction} direction */
  #reverse(direction) {
    const stroke = this.history.reverse(direction, this.#stillStands());
    if (!stroke) return;
    const [row, column] = stroke.at;
    this.selected = stroke.at;
    this.#send(stroke);
    const at = { row: row + 1, column: column + 1 };
    say(direction === "redo" ? t("paint-redone", { ...at }) : t("paint-undone", { ...at }));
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
