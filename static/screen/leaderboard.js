// Players in order, each with a figure and a bar. It fills its box, with two of them or fifty.

import { avatar } from "../avatar.js";
import "../measured-box.js";
import { html, nothing } from "../vendor/lit-html.js";
import { fittedName } from "./fitting.js";
import { paged } from "./paging.js";

/**
 * @typedef {object} Row
 * @property {{id: string, name: string, color: string, emblem: string}} player
 * @property {number | string} [rank]
 * @property {unknown} [figure] such as a score
 * @property {number} [filled] how much of its bar is filled, from 0 to 1
 * @property {unknown} [note] a word or two after the name
 * @property {"lit" | "out"} [mood]
 */

/** Rows glide when their order changes. Each needs 2.4 rem of height, and a column 17 rem of width.
 * @param {string} key a new one starts from the first page
 * @param {Row[]} rows @param {{perColumn: number, columns?: number}} most */
export function leaderboard(key, rows, { perColumn, columns = 1 }) {
  const { items, size, dots } = paged(key, rows, perColumn * columns);
  const across = Math.max(1, Math.ceil(size / perColumn));
  const down = Math.ceil(size / across);
  const isRanked = rows.some(({ rank }) => rank);
  return html`<measured-box class="leaderboard">
    <ol .style=${`--rows: ${down}; --columns: ${across}`}>${items.map((row) => line(key, row, isRanked))}</ol>${dots}
  </measured-box>`;
}

/** Bars for scores, which may be below zero. @param {number[]} scores */
export function shareOfBest(scores) {
  const best = Math.max(1, ...scores);
  return (/** @type {number} */ score) => Math.max(0, score) / best;
}

/** A newcomer has no rank yet, and lines up with those who do.
 * @param {string} key @param {Row} row @param {boolean} isRanked */
function line(key, { player, rank, figure, filled, note, mood }, isRanked) {
  return html`<li class="${player.color} ${mood ?? ""}" data-player=${player.id} data-glide="${key} ${player.id}">
    ${isRanked ? html`<span class="rank" translate="no">${rank}</span>` : nothing}
    ${avatar(player)}
    <div>
      <p>${fittedName(player.name)}${note ? html`<small>${note}</small>` : nothing}</p>
      ${filled === undefined ? nothing : html`<span class="meter" .style=${`--filled: ${filled}`}></span>`}
    </div>
    ${figure === undefined ? nothing : html`<span class="figure" translate="no">${figure}</span>`}
  </li>`;
}
