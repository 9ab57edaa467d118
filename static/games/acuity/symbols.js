// The symbols in words, for screen readers.

import { t } from "../../i18n.js";

/** @param {string} tile */
export function tileInWords(tile) {
  const [a, b, c, d] = [...tile].map((symbol) => t("acuity-symbol", { symbol }));
  return t("acuity-symbols", { a, b, c, d });
}
