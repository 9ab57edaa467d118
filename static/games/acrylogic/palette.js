// The keys under a grid. Each color also shows which of its numbers are still to be placed.

import { icon } from "../../room/pieces.js";
import { html } from "../../vendor/lit-html.js";
import { colors, numbers } from "./paints.js";

/** @import { Easel } from "./easel.js" */

/** @param {Easel} easel */
export function palette(easel) {
  const { size } = easel;
  return html`
    <div class="palette ${easel.penciling ? "penciling" : ""}" data-instant>
      <div class="tools">
        <button class="button" @click=${() => easel.openAid()}>${icon("aid")}Aid</button>
        <button class="button" aria-pressed=${easel.penciling} @click=${() => easel.togglePencil()}>${icon("pencil")}Pencil</button>
        <button class="button" ?disabled=${!easel.can("undo")} @click=${() => easel.undo()}>${icon("undo")}Undo</button>
        <button class="button" ?disabled=${!easel.can("redo")} @click=${() => easel.redo()}>${icon("redo")}Redo</button>
        <button class="button" @click=${() => easel.erase()}>${icon("erase")}Erase</button>
      </div>
      <div class="numbers">
        ${numbers(size).map(
          (number) =>
            html`<button class="button" @click=${() => easel.choose("number", number)}>${number}</button>`,
        )}
      </div>
      <div class="colors">${colors(size).map((color) => colorKey(easel, color))}</div>
    </div>`;
}

/** @param {Easel} easel @param {string} color */
function colorKey(easel, color) {
  const painted = easel.squares.flat().filter((dab) => dab.color === color);
  const pairs = numbers(easel.size).map((number) => ({
    number,
    uses: painted.filter((dab) => dab.number === number).length,
  }));
  const unused = pairs.filter(({ uses }) => !uses).map(({ number }) => number);
  return html`
    <button class="button ${color}" @click=${() => easel.choose("color", color)}>
      <span>${color}<span class="unseen">. Unused: ${unused.join(", ") || "none"}</span></span>
      <span class="pairs" aria-hidden="true">${pairs.map(pair)}</span>
    </button>`;
}

/** @param {{number: number, uses: number}} pair */
function pair({ number, uses }) {
  if (uses > 1) return html`<mark title="Used ${uses} times">${number}</mark>`;
  return uses ? html`<s>${number}</s>` : html`<span>${number}</span>`;
}
