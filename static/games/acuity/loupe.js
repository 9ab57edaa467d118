// The picked place, enlarged among its neighbors. Each neighbor is a button that pulls it in.

import { icon } from "../../room/widgets.js";
import { html } from "../../vendor/lit-html.js";
import { drawTile } from "./board.js";
import { releaseFocus } from "./keys.js";
import { afterTurn, pulls, read, sameTurn, symbolAt } from "./places.js";
import { SYMBOL_NAMES } from "./symbols.js";

/** @param {import("./picker.js").Picker} picker
 * @param {unknown} prompt shown until there is a place */
export function loupe(picker, prompt) {
  const { match, board } = picker;
  if (!match) return html`<div class="loupe"><p>${prompt}</p></div>`;
  return html`<div class="loupe" role="group" aria-label="The place, and its turns" data-instant @click=${releaseFocus}>
    ${drawTile(read(afterTurn(board, match.turn), match))}
    ${pulls(match).map(({ from, down, right, turn }) => {
      const symbol = symbolAt(board, from.row, from.column) ?? "";
      const chosen = sameTurn(match.turn, turn);
      const area = `${from.row - match.row + 2} / ${from.column - match.column + 2}`;
      return html`<button aria-pressed=${chosen}
        aria-label="Pull in the ${SYMBOL_NAMES[symbol]}: turn tile ${turn.row + 1}, ${turn.column + 1} ${turn.direction}"
        .style=${`grid-area: ${area}; --toward: ${Math.atan2(down, right)}rad`}
        @click=${() => picker.toggleTurn(turn)}>
        <svg aria-hidden="true"><use href="#${symbol}"></use></svg>${icon("arrow")}
      </button>`;
    })}
  </div>`;
}
