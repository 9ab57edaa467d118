// Squares side by side, as large as they can be: tiles to be found, or a tally of those that were.

import { avatar } from "../../../avatar.js";
import { html } from "../../../vendor/lit-html.js";
import { drawTile } from "../board.js";

/**
 * @import { NumberedTile, PersonView } from "../../../wire.js"
 * @typedef {{width: number, height: number}} Box in rem
 */

/** @param {NumberedTile[]} tiles @param {Box} box */
export function tileSpread(tiles, box) {
  const squares = tiles.map(
    ({ tile, tile_number }) => html`<li data-glide="tile ${tile_number}">${drawTile(tile)}</li>`,
  );
  return spread(squares, box);
}

/** A square for each tile, which takes the color and emblem of whoever matches it.
 * @param {(PersonView & {score: number})[]} finders @param {number} left @param {Box} box */
export function tally(finders, left, box) {
  const found = finders.flatMap((finder) =>
    Array.from(
      { length: finder.score },
      (_, nth) =>
        html`<li class="tallied" data-glide="tally ${finder.id} ${nth}">${avatar(finder)}</li>`,
    ),
  );
  return spread([...found, ...Array(left).fill(html`<li class="to-find"></li>`)], box);
}

/** @param {unknown[]} squares @param {Box} box */
function spread(squares, { width, height }) {
  const [best] = squares
    .map((_, index) => {
      const [rows, columns] = [index + 1, Math.ceil(squares.length / (index + 1))];
      return { columns, size: Math.min(height / rows, width / columns) };
    })
    .sort((a, b) => b.size - a.size);
  return html`<ul class="spread" .style=${`font-size: ${best?.size}rem; --columns: ${best?.columns}`}>${squares}</ul>`;
}
