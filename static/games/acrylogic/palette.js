// The keys under a grid. Each color also shows which of its numbers are still to be placed.

import { t } from "../../i18n.js";
import { icon } from "../../room/page/widgets.js";
import { html } from "../../vendor/lit-html.js";
import { colorName, colors, numbers } from "./paints.js";

/**
 * @import { GridController } from "./grid-controller.js"
 * @import { Color } from "./paints.js"
 */

/** @param {GridController} controller */
export function palette(controller) {
  const { size } = controller;
  return html`
    <div class="palette ${controller.penciling ? "penciling" : ""}" data-instant>
      <div class="tools">
        <button class="button" @click=${() => controller.openAid()}>${icon("aid")}${t("paint-aid")}</button>
        <button class="button" aria-pressed=${controller.penciling} @click=${() => controller.togglePencil()}>${icon("pencil")}${t("paint-pencil")}</button>
        <button class="button" ?disabled=${!controller.can("undo")} @click=${() => controller.undo()}>${icon("undo")}${t("paint-undo")}</button>
        <button class="button" ?disabled=${!controller.can("redo")} @click=${() => controller.redo()}>${icon("redo")}${t("paint-redo")}</button>
        <button class="button" @click=${() => controller.erase()}>${icon("erase")}${t("paint-erase")}</button>
      </div>
      <div class="numbers" translate="no">
        ${numbers(size).map(
          (number) =>
            html`<button class="button" @click=${() => controller.choose("number", number)}>${number}</button>`,
        )}
      </div>
      <div class="colors">${colors(size).map((color) => colorKey(controller, color))}</div>
    </div>`;
}

/** @param {GridController} controller @param {Color} color */
function colorKey(controller, color) {
  const painted = controller.squares.flat().filter((paint) => paint.color === color);
  const pairs = numbers(controller.size).map((number) => ({
    number,
    uses: painted.filter((paint) => paint.number === number).length,
  }));
  const unused = pairs.filter(({ uses }) => !uses).map(({ number }) => number);
  return html`
    <button class="button ${color}" @click=${() => controller.choose("color", color)}>
      <span>${colorName(color)}<span class="unseen">. ${t("paint-unused", { n: unused.length, numbers: unused.join(", ") })}</span></span>
      <span class="pairs of-${pairs.length}" aria-hidden="true">${pairs.map(pair)}</span>
    </button>`;
}

/** @param {{number: number, uses: number}} pair */
function pair({ number, uses }) {
  if (uses > 1) return html`<mark title=${t("paint-used", { n: uses })}>${number}</mark>`;
  return uses ? html`<s>${number}</s>` : html`<span>${number}</span>`;
}
