// The player aid: every sum and every mix for one size.

import { sheet } from "../../room/pieces.js";
import { html } from "../../vendor/lit-html.js";
import { dab } from "./grid.js";
import { colors, mix, numbers, pairsOf } from "./paints.js";

/** @param {import("../../room/table.js").Table<any>} table @param {number} size */
export function aid(table, size) {
  const mixes = pairsOf(colors(size)).map(([a, b]) => [mix(a, b), a, b]);
  const pairs = pairsOf(numbers(size));
  const sums = [...new Set(pairs.map(([a, b]) => a + b))];
  /** @param {number} sum */
  const ways = (sum) => pairs.filter(([a, b]) => a + b === sum).map((pair) => pair.join("+"));
  return sheet(
    table,
    "Player aid",
    html`
      <h3>Mixes</h3>
      <ul class="aid">
        ${mixes.sort().map(
          ([result, a, b]) => html`
            <li><span class="unseen">${result} is ${a} and ${b}</span>
              ${dab(result)}<span aria-hidden="true">=</span>${dab(a)}<span aria-hidden="true">+</span>${dab(b)}</li>`,
        )}
      </ul>
      <h3>Sums</h3>
      <ul class="aid">
        ${sums.map((sum) => html`<li><span class="unseen">${sum}</span>${dab(sum)} = ${ways(sum).join(", ")}</li>`)}
      </ul>
      <ul class="aid"><li>${dab(5, true)}&ensp;Crossed out: not 5.</li></ul>`,
  );
}
