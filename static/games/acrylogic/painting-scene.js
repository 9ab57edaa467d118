// Painting a grid that will be announced, as a race and a time trial both do.

import { t } from "../../i18n.js";
import { say } from "../../room/page/notices.js";
import { html } from "../../vendor/lit-html.js";
import { drawGrid } from "./grid.js";
import { palette } from "./palette.js";

/**
 * @import { GridView } from "../../wire.js"
 * @import { GridController } from "./grid-controller.js"
 */

/** @param {GridView} grid @param {GridController} controller @param {() => void} announce
 * @param {import("../../markup.js").Words} [obstacle] why a full grid cannot be announced just now */
export function paintingScene(grid, controller, announce, obstacle) {
  const { squares, pencil, selected, starters, emptySquares } = controller;
  const whyNot = emptySquares ? t("speed-to-go", { n: emptySquares }) : obstacle;
  return {
    stage: drawGrid(grid, {
      squares,
      pencil,
      starters,
      selected,
      select: (at) => controller.select(at),
    }),
    dock: html`<div class="painter-dock">
      ${palette(controller)}
      <button id="announce" class="button green" ?disabled=${!!whyNot} @click=${announce}>
        ${whyNot ?? t("speed-announce")}
      </button>
    </div>`,
  };
}

/** @param {GridController} controller @param {KeyboardEvent} event
 * @returns {boolean} whether the key was used */
export function paintingKey(controller, event) {
  const onBoard = /** @type {Element} */ (event.target).matches("body, main, .square");
  if (event.key !== "Enter") return controller.key(event);
  // Announcing is for good, and Enter is also how a screen reader presses a square.
  if (onBoard) goToAnnounce();
  return onBoard || event.repeat;
}

/** A disabled button cannot take the focus, so its reason is spoken instead. */
function goToAnnounce() {
  const button = /** @type {HTMLButtonElement | null} */ (document.getElementById("announce"));
  if (button?.disabled) say(button.textContent ?? "");
  else button?.focus();
}
