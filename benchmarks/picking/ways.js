// Rival ways to choose a turn, each a working prototype on the real board and at the real size.
// `pull` is the one that the game uses.

import { drawBoard, drawTile } from "../../static/games/acuity/board.js";
import { Picker } from "../../static/games/acuity/picker.js";
import { afterTurn, CLOCKWISE, pulls, read, samePlace } from "../../static/games/acuity/places.js";
import { html, render } from "../../static/vendor/lit-html.js";

/** @import { Laid, Match, Place, Turn } from "../../static/games/acuity/places.js" */

/** @param {"pull" | "cycle" | "arrows" | "tray"} way @param {Laid[]} board */
export function trial(way, board) {
  const picker = new Picker(
    () => board,
    () => true,
    draw,
  );
  /** @type {Place | null} */
  let held = null;

  /** @param {Match} match @param {Turn | null} turn */
  function choose(match, turn) {
    picker.match = { ...match, turn };
    draw();
  }

  /** @param {Match} match @param {(tile: Place) => void} tap */
  function quarters(match, tap) {
    const buttons = CLOCKWISE.map(([down, right]) => {
      const tile = { row: (match.row + down) >> 1, column: (match.column + right) >> 1 };
      return html`<button aria-label="tile ${tile.row + 1}, ${tile.column + 1}"
        .style=${`grid-area: ${down + 1} / ${right + 1}`} @click=${() => tap(tile)}></button>`;
    });
    return html`<div class="quarters">${drawTile(read(afterTurn(board, match.turn), match))}${buttons}</div>`;
  }

  /** @type {Record<string, (match: Match) => unknown>} */
  const loupes = {
    pull: () => picker.loupe(""),
    // Tap a tile to turn it clockwise, again for counterclockwise, and again to put it back.
    cycle: (match) =>
      quarters(match, (tile) => {
        const now = samePlace(match.turn, tile) ? match.turn?.direction : undefined;
        const direction = now ? "counterclockwise" : "clockwise";
        choose(match, now === "counterclockwise" ? null : { ...tile, direction });
      }),
    // Tap a tile, and then one of two arrows.
    arrows: (match) => html`<div class="arrows">
      ${quarters(match, (tile) => {
        held = tile;
      })}
      ${
        /** @type {const} */ (["counterclockwise", "clockwise"]).map(
          (direction) => html`<button class="button" aria-label=${direction}
          @click=${() => held && choose(match, { ...held, direction })}>${direction === "clockwise" ? "↻" : "↺"}</button>`,
        )
      }
    </div>`,
    // Pick from a picture of every result.
    tray: (match) => html`<div class="tray">
      ${[null, ...pulls(match).map(({ turn }) => turn)].map(
        (
          turn,
        ) => html`<button aria-label=${turn ? `turn tile ${turn.row + 1}, ${turn.column + 1} ${turn.direction}` : "as it is"}
          @click=${() => choose(match, turn)}>${drawTile(read(afterTurn(board, turn), match))}</button>`,
      )}
    </div>`,
  };

  function draw() {
    const { match } = picker;
    render(
      html`<header class="bar"></header>
        <main class="table">
          <ol class="players"><li></li></ol>
          <div class="stage">${drawBoard(board, { match, touch: (y, x) => picker.touch(y, x) })}</div>
          <div class="dock"><div class="hunt">
            ${match ? loupes[way](match) : picker.loupe("")}
            <div class="actions"><button class="button green main">Show</button></div>
          </div></div>
        </main>`,
      /** @type {HTMLElement} */ (document.querySelector(".room")),
    );
  }

  draw();
  return picker;
}
