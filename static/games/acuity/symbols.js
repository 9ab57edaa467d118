// The symbols in words, for screen readers.

/** @type {Record<string, string>} */
export const SYMBOL_NAMES = {
  R: "red square",
  Y: "yellow star",
  G: "green diamond",
  B: "blue circle",
};

/** @param {string} tile */
export function tileInWords(tile) {
  return [...tile].map((letter) => SYMBOL_NAMES[letter]).join(", ");
}
