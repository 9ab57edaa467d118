// The player aid: every sum and every mix for one size.

import { t } from "../../i18n.js";
import { titledDialog } from "../../room/page/widgets.js";
import { html } from "../../vendor/lit-html.js";
import { drawMark } from "./grid.js";
import { colorName, colors, mix, numbers, pairsOf } from "./paints.js";

/** @param {import("../../room/room.js").Room} room @param {number} size */
export function aid(room, size) {
  const mixes = pairsOf(colors(size)).map(([a, b]) => [mix(a, b), a, b]);
  const pairs = pairsOf(numbers(size));
  const sums = [...new Set(pairs.map(([a, b]) => a + b))];
  /** @param {number} sum */
  const ways = (sum) => pairs.filter(([a, b]) => a + b === sum).map((pair) => pair.join("+"));
  return titledDialog(
    room,
    t("aid-title"),
    html`
      <h3>${t("aid-mixes")}</h3>
      <ul class="aid">
        ${mixes.sort().map(
          ([result, a, b]) => html`
            <li><span class="unseen">${t("aid-mix", { mix: colorName(result), one: colorName(a), other: colorName(b) })}</span>
              ${drawMark(result)}<span aria-hidden="true">=</span>${drawMark(a)}<span aria-hidden="true">+</span>${drawMark(b)}</li>`,
        )}
      </ul>
      <h3>${t("aid-sums")}</h3>
      <ul class="aid">
        ${sums.map((sum) => html`<li><span class="unseen">${sum}</span>${drawMark(sum)} = ${ways(sum).join(", ")}</li>`)}
      </ul>
      <ul class="aid crossed"><li>${drawMark(5, true)}&ensp;${t("aid-crossed")}</li></ul>`,
  );
}
