// The reader's language: messages from the Fluent files in locales/, and numbers by Intl.
//
// A page's first scripts add its messages, so any later module can use them as it loads. Changing
// language reloads the page.

import { FluentBundle, FluentResource } from "./vendor/fluent-bundle.js";

/** @typedef {string | number | boolean} Value */

/** @type {FluentBundle} */
let bundle;

const FUNCTIONS = {
  /** @param {unknown[]} positional */
  BEGINS: ([text, pattern]) => String(new RegExp(`^(?:${pattern})`, "i").test(String(text))),
  /** @param {unknown[]} positional */
  CAPITALIZED: ([text]) => String(text).replace(/^./u, (first) => first.toUpperCase()),
};

/** @param {string} code @param {string} source in Fluent's syntax */
export function addMessages(code, source) {
  bundle ??= new FluentBundle(code, { useIsolating: false, functions: FUNCTIONS });
  bundle.addResource(new FluentResource(source));
}

/** A module may use its messages as it loads, so wait for them before importing it.
 * @param {string} folder in a language's folder of locales/ @returns {Promise<unknown>} */
export function fetchMessages(folder) {
  return import(`./locales/${language()}/${folder}.js`);
}

export function language() {
  return bundle.locales[0];
}

/** A message as plain text. Spell the key out, where the tests of the Fluent files look for it.
 * @param {string} key @param {Record<string, Value>} values */
export function t(key, values = {}) {
  const pattern = bundle.getMessage(key)?.value;
  const errors = pattern ? [] : [new Error("There is no such message.")];
  const given = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "boolean" ? String(value) : value,
  ]);
  const text = pattern ? bundle.formatPattern(pattern, Object.fromEntries(given), errors) : key;
  for (const error of errors) console.error(`${key}: ${error.message}`);
  return text.replace(/\n/g, " "); // A long message is wrapped in its file.
}

/** A hyphen would be too small a minus on a TV.
 * @param {number} value @param {Intl.NumberFormatOptions} [options] */
export function number(value, options) {
  return value.toLocaleString(language(), options).replace("-", "−");
}

/** @param {number} value @param {string} plus */
export function signed(value, plus = "+") {
  return `${value < 0 ? "" : plus}${number(value || 0, { useGrouping: false })}`;
}

/** @param {number} number */
export function ordinal(number) {
  const form = new Intl.PluralRules(language(), { type: "ordinal" }).select(number);
  return t("ordinal", { number, form });
}
