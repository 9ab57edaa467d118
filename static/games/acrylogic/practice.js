// Finishing a grid during its review. It earns nothing, so it never leaves this browser.

import { html } from "../../vendor/lit-html.js";
import { Easel } from "./easel.js";
import { drawGrid } from "./grid.js";
import { palette } from "./palette.js";

/**
 * @import { Command } from "../../room/connection.js"
 * @import { Scene, Table } from "../../room/table.js"
 * @import { Dab, Square } from "./paints.js"
 */

export class Practice {
  isOpen = false;
  #table;
  #solution;

  /** @param {Table<any>} table @param {Dab[][]} solution */
  constructor(table, solution) {
    this.#table = table;
    this.#solution = solution;
    /** @type {Command[]} */
    const strokes = [];
    /** @type {any} A room that never answers, so the easel keeps every stroke laid over the grid. */
    const unsent = {
      view: table.view,
      redraw: table.redraw,
      open: table.open.bind(table),
      pending: (/** @type {string} */ type) => strokes.filter((one) => one.type === type),
      send(/** @type {Command} */ stroke) {
        strokes.push(stroke);
        table.redraw();
      },
    };
    this.easel = new Easel(unsent);
  }

  /** What differs from the solution. What is missing is no error. @returns {Square[]} */
  get errors() {
    return this.easel.squares.flatMap((line, row) =>
      line.flatMap(({ number, color }, column) => {
        const right = this.#solution[row][column];
        const isRight =
          [null, right.number].includes(number) && [null, right.color].includes(color);
        return isRight ? [] : [/** @type {Square} */ ([row, column])];
      }),
    );
  }

  get isSolved() {
    return !this.easel.emptySquares && !this.errors.length;
  }

  /** @param {boolean} isOpen */
  show(isOpen) {
    this.isOpen = isOpen;
    this.#table.redraw();
    const next = isOpen ? "button.square.selected" : ".verification .own";
    /** @type {HTMLElement | null} */ (document.querySelector(next))?.focus();
  }

  /** @returns {Pick<Scene, "title" | "stage" | "dock">} */
  scene() {
    const { easel, errors, isSolved } = this;
    const { squares, pencil, selected } = easel;
    const { grid, round } = this.#table.view;
    const own = { pencil, selected, select: (/** @type {Square} */ at) => easel.select(at) };
    return {
      title: html`Grid ${round} <small>for no points</small>`,
      stage: drawGrid(grid, { squares, errors, ...(isSolved ? {} : own) }),
      dock: html`<div class="painter-dock">
        ${isSolved ? html`<h2 class="winner" role="status">That’s it!</h2>` : palette(easel)}
        <button class="button" @click=${() => this.show(false)}>Back to the review</button>
      </div>`,
    };
  }

  /** @param {KeyboardEvent} event @returns {boolean} whether the key was used */
  key(event) {
    if (event.key !== "Escape") return !this.isSolved && this.easel.key(event);
    this.show(false);
    return true;
  }
}
