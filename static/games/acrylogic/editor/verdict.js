// What the editor says of a grid: how many solutions it has, and where the trouble lies.

import { t } from "../../../i18n.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { colorName } from "../paints.js";

/**
 * @import { GridView, MarkView } from "../../../wire.js"
 * @import { Border, Square } from "../paints.js"
 * @import { Diagnosis } from "./requests.js"
 */

const LONG_VERDICTS = [
  t("editor-begin"),
  t("editor-several-solutions"),
  t("editor-no-solution"),
  t("editor-not-checked"),
];

/** It stands during a check, so that a screen reader speaks only when the verdict changes. */
let spoken = "";

/** The verdict lies over unseen ones, so that what is below it never moves when it changes.
 * @param {GridView} grid @param {Diagnosis | null} diagnosis */
export function verdictBox(grid, diagnosis) {
  const words = grid.marks.length ? verdict(diagnosis) : t("editor-begin");
  const conflict = (diagnosis?.marks ?? []).map((mark) => borderInWords(mark.between, mark));
  if (words) spoken = `${words} ${conflict.join(". ")}`;
  const tone = ["loss", "gain"][diagnosis?.solutions ?? 2];
  return html`
    <div class="verdict-box">
      <p class="verdict" aria-hidden="true"><span class=${tone ?? nothing}>${words ?? t("editor-checking")}</span></p>
      ${LONG_VERDICTS.map((one) => html`<p aria-hidden="true" data-words=${one}></p>`)}
      <p class="unseen" role="status">${spoken}</p>
      <p class="unseen">${diagnosis?.squares?.map(squareInWords).join("; ")}</p>
    </div>`;
}

/** @param {Diagnosis | null} diagnosis */
function verdict(diagnosis) {
  if (diagnosis?.solutions === 0) return t("editor-no-solution");
  if (diagnosis?.solutions === 1)
    return t("editor-one-solution", { level: t(`level-${diagnosis.level}`) });
  return diagnosis?.solutions === 2 ? t("editor-several-solutions") : diagnosis?.message;
}

/** @param {MarkView["value"]} value */
export function valueInWords(value) {
  return typeof value === "number" ? value : colorName(value);
}

/** @param {Border} between @param {MarkView} [mark] */
export function borderInWords(between, mark) {
  const [first, second] = between.map(squareInWords);
  if (!mark) return t("editor-bare-border", { first, second });
  const { crossed, value } = mark;
  return t("editor-marked-border", { first, second, crossed, value: valueInWords(value) });
}

/** @param {Square} square */
function squareInWords([row, column]) {
  return t("editor-square", { row: row + 1, column: column + 1 });
}
