// The marks that a grid can have, and the keyboard's way to them.

import { ARROWS, digitOf, letterOf, undoOrRedo } from "../../../keyboard.js";
import { colors, keyOf, letter, mix, numbers, pairsOf } from "../paints.js";

/**
 * @import { MarkView } from "../../../wire.js"
 * @import { Cursor } from "./cursor.js"
 */

/** The capital that entered the last mark, if that was the key before this one. */
let capital = "";

/** @param {number} size @returns {MarkView["value"][][]} the sums, and the mixes */
export function markValues(size) {
  const sums = pairsOf(numbers(size)).map(([a, b]) => a + b);
  const mixes = pairsOf(colors(size)).map(([a, b]) => mix(a, b));
  return [[...new Set(sums)], [...new Set([...colors(size), ...mixes])]];
}

/** @param {Cursor} cursor @param {KeyboardEvent} event
 * @returns {boolean} whether the key was used */
export function press(cursor, event) {
  const [typed, digit, before] = [letterOf(event), digitOf(event), capital];
  capital = "";
  if (event.ctrlKey || event.metaKey) {
    const step = undoOrRedo(event);
    if (step) cursor[step]();
    return step !== null;
  }
  const values = markValues(cursor.grid.size).flat();
  const isCapital = event.key !== event.key.toLowerCase();

  // Whoever types a letter as the screen shows it, such as "Or" or "Bc", means one mark by it.
  const spelled = values.find((one) => typeof one === "string" && letter(one) === before + typed);
  if (before && !isCapital && spelled) {
    cursor.amend(spelled);
    return true;
  }

  const value = values.find((one) =>
    typeof one === "number" ? one === digit : keyOf(one) === typed,
  );
  if (value !== undefined && typed && isCapital) capital = typed.toUpperCase();
  const [down, across] = ARROWS[event.key] ?? [0, 0];
  const isOnControl = /** @type {Element} */ (event.target).matches("button:not(.border), a");
  if (value !== undefined) cursor.type(value, event.timeStamp);
  else if (typed === "x") cursor.typeCross(event.timeStamp);
  // On AZERTY the dash is on the key for 6, so the key that has it on other layouts skips too.
  else if (event.key === "-" || event.code === "Minus") cursor.clear(1);
  else if (event.key === "Backspace" || event.key === "Delete") cursor.clear(0);
  else if (event.key === " " && !isOnControl) cursor.endMark();
  else if (down) cursor.moveVertically(down);
  else if (across) cursor.select(cursor.at + across);
  else return false;
  return true;
}
