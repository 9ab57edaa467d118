// Messages that hold more than plain text: a name, a link, a clock, or words in bold.

import { t } from "./i18n.js";
import { html } from "./vendor/lit-html.js";

/** @typedef {string | unknown[]} Words plain text, or parts for lit-html to draw */

const SLOT = "\0";
const KEYWORD = /^[a-z-]*$/;

/** What no translator may touch, such as a name or a room's code. @param {unknown} text */
export function verbatim(text) {
  return html`<bdi translate="no">${text}</bdi>`;
}

/** As `t`, but a value may be anything that lit-html draws, and the message may have <b> in it.
 * @param {string} key @param {Record<string, unknown>} values @returns {unknown[]} */
export function markup(key, values = {}) {
  // Fluent sees only what it may need to choose a variant, so nobody's text is read as a tag.
  const given = Object.entries(values).map(([name, value]) => [
    name,
    typeof value !== "object" && (typeof value !== "string" || KEYWORD.test(value))
      ? value
      : `${SLOT}${name}${SLOT}`,
  ]);
  /** @param {string} text */
  const fill = (text) => text.split(SLOT).map((part, index) => (index % 2 ? values[part] : part));
  return t(key, Object.fromEntries(given))
    .split(/<\/?b>/)
    .map((part, index) => (index % 2 ? html`<b>${fill(part)}</b>` : fill(part)));
}

/** Names as a list, such as "Ada, Ben and Cy". @param {unknown[]} names @returns {unknown[]} */
export function joinedMarkup(names) {
  const joint = (/** @type {number} */ index) =>
    index < names.length - 1 ? t("list-comma") : t("list-and", { next: textOf(names[index]) });
  return names.flatMap((name, index) => (index ? [joint(index), name] : [name]));
}

/** A name is the last value of whatever draws it. @param {any} name @returns {string} */
function textOf(name) {
  return name.values ? textOf(name.values[name.values.length - 1]) : name;
}

// A browser's translator swaps each text node for a <font> element. When that text changes,
// lit-html sets `data` on whatever stands in its place. This puts a text node back, which the
// translator then sees to, so that the page does not freeze.
Object.defineProperty(HTMLFontElement.prototype, "data", {
  /** @this {HTMLElement} @param {string} text */
  set(text) {
    this.replaceWith(text);
  },
});

/** Whether two messages say the same, so that a screen reader is told only what is new.
 * @param {Words} one @param {Words} other */
export function sameWords(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
