// The marks that a grid can have, and the keyboard's way to them.

import { ARROWS } from "../../../keyboard.js";
import { colors, letter, mix, numbers, pairsOf } from "../paints.js";

/**
 * @import { MarkView } from "../../../wire.js"
 * @import { Cursor } from "./cursor.js"
 */

export const KEYS =
  "Keys: a digit or a color’s letter marks, and - skips. Type x3 for a crossed 3, or 3x and then a space. Arrows move, Delete clears, Ctrl+Z undoes and Ctrl+Y redoes.";

let lastKey = "";

/** @param {number} size @returns {MarkView["value"][][]} the sums, and the mixes */
export function markValues(size) {
  const sums = pairsOf(numbers(size)).map(([a, b]) => a + b);
  const mixes = pairsOf(colors(size)).map(([a, b]) => mix(a, b));
  return [[...new Set(sums)], [...new Set([...colors(size), ...mixes])]];
}

/** @param {Cursor} cursor @param {KeyboardEvent} event
 * @returns {boolean} whether the key was used */
export function press(cursor, event) {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key !== "y" && key !== "z") return false;
    cursor[key === "y" || event.shiftKey ? "redo" : "undo"]();
    return true;
  }
  // Orange is "Or" on the screen, and whoever types that does not mean a red as well.
  const endsOrange = lastKey === "O" && event.key === "r";
  lastKey = event.key;
  if (endsOrange) return true;

  const value = markValues(cursor.grid.size)
    .flat()
    .find((one) => (typeof one === "number" ? String(one) : letter(one)[0].toLowerCase()) === key);
  const [down, across] = ARROWS[event.key] ?? [0, 0];
  const isOnControl = /** @type {Element} */ (event.target).matches("button:not(.border), a");
  if (value !== undefined) cursor.type(value, event.timeStamp);
  else if (key === "x") cursor.typeCross(event.timeStamp);
  else if (key === "-") cursor.clear(1);
  else if (key === "backspace" || key === "delete") cursor.clear(0);
  else if (key === " " && !isOnControl) cursor.endMark();
  else if (down) cursor.moveVertically(down);
  else if (across) cursor.select(cursor.at + across);
  else return false;
  return true;
}
