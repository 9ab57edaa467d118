// Words that grow smaller as they grow longer, so that a long name is read whole. A style sheet
// divides the `--room` that they have by their `--letters`.

import { html } from "../vendor/lit-html.js";

/** The style that says how long they are. @param {unknown} words anything that lit-html draws */
export function lettersOf(words) {
  return `--letters: ${Math.max(1, countLetters(words))}`;
}

/** It is cut short only once it is as small as the sofa allows. @param {string} name */
export function fittedName(name) {
  return html`<bdi class="fitted" translate="no" .style=${lettersOf(name)}>${name}</bdi>`;
}

/** @param {any} words @returns {number} */
function countLetters(words) {
  if (typeof words === "string") return [...words].length;
  /** @type {unknown[]} */
  const parts = Array.isArray(words) ? words : (words?.values ?? []);
  return parts.map(countLetters).reduce((sum, letters) => sum + letters, 0);
}
