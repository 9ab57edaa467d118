// The picked place, enlarged among its neighbors. Each neighbor is a button that pulls it in.

import { t } from "../../i18n.js";
import { icon } from "../../room/page/widgets.js";
import { html } from "../../vendor/lit-html.js";
import { drawTile } from "./board.js";
import { releaseFocus } from "./keys.js";
import { afterTurn, pulls, read, sameTurn, symbolAt } from "./places.js";

/** @param {import("./picker.js").Picker} picker
 * @param {unknown} prompt shown until there is a place */
export function loupe(picker, prompt) {
  const { match, board } = picker;
  if (!match) return html`<div class="loupe"><p>${prompt}</p></div>`;
  return html`<div class="loupe" role="group" aria-label=${t("acuity-loupe")} data-instant @click=${releaseFocus}>
    ${drawTile(read(afterTurn(board, match.turn), match))}
    ${pulls(match).map(({ from, down, right, turn }) => {
      const symbol = symbolAt(board, from.row, from.column) ?? "";
      const chosen = sameTurn(match.turn, turn);
      const area = `${from.row - match.row + 2} / ${from.column - match.column + 2}`;
      const label = t("acuity-pull", {
        symbol,
        row: turn.row + 1,
        column: turn.column + 1,
        direction: turn.direction,
      });
      return html`<button aria-pressed=${chosen} aria-label=${label}
        .style=${`grid-area: ${area}; --toward: ${Math.atan2(down, right)}rad`}
        @click=${() => picker.toggleTurn(turn)}>
        <svg aria-hidden="true"><use href="#${symbol}"></use></svg>${icon("arrow")}
      </button>`;
    })}
  </div>`;
}
