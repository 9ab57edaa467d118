// Finishing a grid during its review. It earns nothing, so it never leaves this browser.

import { t } from "../../i18n.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { drawGrid } from "./grid.js";
import { GridController } from "./grid-controller.js";
import { wrongSquares } from "./paints.js";
import { palette } from "./palette.js";

/**
 * @import { Room, Scene } from "../../room/room.js"
 * @import { GridView, SpeedPaintingView, SquareView } from "../../wire.js"
 * @import { StrokeCommand } from "./grid-controller.js"
 * @import { Square } from "./paints.js"
 */

export class Practice {
  isOpen = false;
  #room;
  #grid;
  #solution;

  /** @param {Room<SpeedPaintingView>} room
   * @param {GridView} grid @param {SquareView[][]} solution */
  constructor(room, grid, solution) {
    this.#room = room;
    this.#grid = grid;
    this.#solution = solution;
    /** @type {StrokeCommand[]} */
    const strokes = [];
    /** @type {any} A room that never answers, so the controller keeps every stroke laid over the grid. */
    const unsent = {
      view: room.view,
      redraw: room.redraw,
      setDialog: room.setDialog.bind(room),
      pending: (/** @type {string} */ type) => strokes.filter((one) => one.type === type),
      send(/** @type {StrokeCommand} */ stroke) {
        strokes.push(stroke);
        room.redraw();
      },
    };
    this.controller = new GridController(unsent);
  }

  get errors() {
    return wrongSquares(this.controller.squares, this.#solution);
  }

  get isSolved() {
    return !this.controller.emptySquares && !this.errors.length;
  }

  /** @param {boolean} isOpen */
  show(isOpen) {
    this.isOpen = isOpen;
    this.#room.redraw();
    const next = isOpen ? "button.square.selected" : ".verification .own, #practice";
    /** @type {HTMLElement | null} */ (document.querySelector(next))?.focus();
  }

  /** A way in, for where there is no picture of the grid to press. */
  invitation() {
    if (this.isSolved) return nothing;
    return html`<button id="practice" class="button yellow" @click=${() => this.show(true)}>${t("speed-own-finish")}</button>`;
  }

  /** @returns {Pick<Scene, "title" | "stage" | "dock">} */
  scene() {
    const { controller, errors, isSolved } = this;
    const { squares, pencil, selected, starters } = controller;
    const { round } = this.#room.view;
    const own = { pencil, selected, select: (/** @type {Square} */ at) => controller.select(at) };
    return {
      title: html`${t("paint-grid", { round })} <small>${t("speed-no-points")}</small>`,
      stage: drawGrid(this.#grid, { squares, errors, starters, ...(isSolved ? {} : own) }),
      dock: html`<div class="painter-dock">
        ${isSolved ? html`<h2 class="winner" role="status">${t("speed-practice-solved")}</h2>` : palette(controller)}
        <button class="button" @click=${() => this.show(false)}>${t("speed-practice-back")}</button>
      </div>`,
    };
  }

  /** @param {KeyboardEvent} event @returns {boolean} whether the key was used */
  key(event) {
    if (event.key !== "Escape") return !this.isSolved && this.controller.key(event);
    this.show(false);
    return true;
  }
}
