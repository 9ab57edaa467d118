// The layout of every scene with a grid: the grid as high as the screen, and a column beside it.

import { t } from "../../../i18n.js";
import { html } from "../../../vendor/lit-html.js";
import { drawMark } from "../grid.js";

/** @param {unknown} picture @param {{head: unknown, list: unknown, foot?: unknown}} column */
export function easel(picture, { head, list, foot }) {
  return html`<div class="easel">
    <div class="easel-picture">${picture}</div>
    <header>${head}</header>
    <div class="easel-list">${list}</div>
    <footer>${foot}</footer>
  </div>`;
}

/** Enough for someone on the sofa to puzzle along. */
export function keyToMarks() {
  return html`<div class="marks-key">
    <p>${drawMark(4)}${t("paint-key-sum")}</p>
    <p>${drawMark("green")}${t("paint-key-mix")}</p>
    <p>${drawMark(4, true)}${t("paint-key-crossed")}</p>
    <small>${t("paint-key-pairs")}</small>
  </div>`;
}
