// An award's picture. templates/parts/awards.html draws the same.

import PICTURES from "./award-pictures.js";
import { html, svg } from "./vendor/lit-html.js";

/** @param {Pick<import("./wire.js").AwardView, "picture">} award */
export function awardPicture({ picture }) {
  const shapes = PICTURES[picture].map(
    ([paint, path]) => svg`<path class=${paint} d=${path}></path>`,
  );
  return html`<svg class="award-picture" viewBox="0 0 48 48" aria-hidden="true">${shapes}</svg>`;
}
