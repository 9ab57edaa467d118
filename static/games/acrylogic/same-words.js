/** Whether two messages say the same, so that a screen reader is told only what is new.
 * @param {import("../../markup.js").Words} one @param {import("../../markup.js").Words} other */
export function sameWords(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
