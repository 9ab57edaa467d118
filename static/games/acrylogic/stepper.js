// Going through reasoning a step at a time, for a hint and for a review's walk-through.

import { t } from "../../i18n.js";
import { html } from "../../vendor/lit-html.js";
import { same } from "./paints.js";

/**
 * @import { Step } from "../../wire.js"
 * @import { Drawing } from "./grid.js"
 */

export class Stepper {
  index = 0;
  #redraw;

  /** @param {Step[]} steps @param {() => void} redraw */
  constructor(steps, redraw) {
    this.steps = steps;
    this.#redraw = redraw;
  }

  /** @param {number} by */
  move(by) {
    if (this.steps[this.index + by]) this.index += by;
    this.#redraw();
  }

  /** What the step points at, with pencil marks for what those squares could still hold.
   * @param {number} size @returns {Drawing} */
  drawing(size) {
    const { squares, because, borders, options } = this.steps[this.index];
    const indices = [...Array(size).keys()];
    const pencil = indices.map((row) =>
      indices.map((column) => {
        const [, numbers = [], colors = []] = options.find(([at]) => same(at, [row, column])) ?? [];
        return { numbers, colors };
      }),
    );
    return { pointed: squares, because, lit: borders, pencil };
  }

  sentence() {
    return html`<p class="reason" aria-live="polite" tabindex="0">${this.steps[this.index].sentence}</p>`;
  }

  controls() {
    // A button that was truly disabled would drop the keyboard's focus at either end.
    /** @param {string} label @param {number} by @param {string} color */
    const button = (label, by, color) =>
      html`<button class="button small ${color}" data-instant aria-disabled=${!this.steps[this.index + by]} @click=${() => this.move(by)}>${label}</button>`;
    return html`${button(t("paint-step-back"), -1, "")}
      <span>${t("paint-step", { step: this.index + 1, steps: this.steps.length })}</span>
      ${button(t("paint-step-next"), 1, "blue")}`;
  }
}
