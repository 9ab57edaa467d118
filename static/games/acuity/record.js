// Playing for a record: giving up on it, and what the finished game did for it.

import { askFirst } from "../../room/pieces.js";
import { html } from "../../vendor/lit-html.js";

/** @import { Table } from "../../room/table.js" */

/** @param {Table<any>} table */
export function giveUpButton(table) {
  const giveUp = () =>
    askFirst(table, "Give up", "The game ends with no record.", () =>
      table.send({ type: "give_up" }),
    );
  return html`<button class="button small" @click=${giveUp}>Give up</button>`;
}

/** @param {Table<import("./matching.js").MatchingView>} table @param {[unknown, string]} result */
export function totals({ view }, result) {
  /** @param {"tiles" | "misses"} what */
  const total = (what) => view.players.reduce((sum, player) => sum + player[what], 0);
  const figures = [[total("tiles"), "matched"], result, [total("misses"), "wrong"]];
  return html`<ul class="totals">
    ${figures.map(([figure, label], index) => html`<li><span class="figure ${["blue", "yellow", "red"][index]}">${figure}</span> ${label}</li>`)}
  </ul>`;
}

/** @param {Table<any>} table @param {(value: number) => string} inWords */
export function recordNote({ view, site }, inWords) {
  const { record } = view.summary;
  if (!record)
    return html`<small>Records need the whole pile, played to its end at a person’s pace, with no help.</small>`;
  return html`<p class="status">
    ${record.is_new ? html`<span class="gain">A new best!</span>` : `Your best is ${inWords(record.best)}.`}
    <a href="${site.base}/records?contest=${record.contest}">See the records</a>
  </p>`;
}
