// Reading a hint: its conclusion stays in sight while its reasons are stepped through on the grid.

import { t } from "../../i18n.js";
import { isShortcut } from "../../keyboard.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { Stepper } from "./stepper.js";

/** @import { HintView } from "../../wire.js" */

/** It keeps its own copy of the hint, so nothing that a friend does can take it away. */
export class HintReader {
  #conclusion;
  #close;

  /** @param {HintView} hint @param {() => void} redraw @param {() => void} close */
  constructor({ conclusion, steps }, redraw, close) {
    this.stepper = new Stepper(steps, redraw);
    this.#conclusion = conclusion;
    this.#close = close;
  }

  /** It takes the palette's place, which leaves the grid where it is. */
  dock() {
    const { stepper } = this;
    return html`<section class="hint-reader" aria-label=${t("relax-hint")}>
      <h2>${this.#conclusion}</h2>
      ${stepper.sentence()}
      <div class="buttons stepper">
        ${stepper.steps.length > 1 ? stepper.controls() : nothing}
        <button class="button small green" @click=${this.#close}>${t("relax-got-it")}</button>
      </div>
    </section>`;
  }

  /** @param {KeyboardEvent} event @returns {boolean} whether the key was used */
  key(event) {
    const { key } = event;
    // Each arrow points at the button that does the same.
    const rightward = document.dir === "rtl" ? -1 : 1;
    if (key === "ArrowLeft") this.stepper.move(-rightward);
    else if (key === "ArrowRight") this.stepper.move(rightward);
    else if (isShortcut(event, t("key-hint"))) this.stepper.move(1);
    else if (key === "Escape") this.#close();
    else return false;
    return true;
  }
}
