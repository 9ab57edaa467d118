// What a key means, on any keyboard layout.

/** @typedef {Pick<KeyboardEvent, "key" | "code">} Key */

/** Rows down and columns right. @type {Record<string, [number, number]>} */
export const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** In lower case. A key that types no letter from A to Z, as on a Russian layout, goes by the one
 * that a US keyboard has in its place. @param {Key} event */
export function letterOf({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^Key([A-Z])$/.exec(code)?.[1].toLowerCase() ?? null;
}

/** Whether this is that letter's shortcut, and not one of the browser's own.
 * @param {Key & Pick<KeyboardEvent, "ctrlKey" | "metaKey">} event @param {string} letter */
export function isShortcut(event, letter) {
  return !event.ctrlKey && !event.metaKey && letterOf(event) === letter.toLowerCase();
}

/** The top row counts whatever it types, since AZERTY needs Shift for its digits. With Num Lock
 * off, the number pad's keys stay arrows. @param {Key} event */
export function digitOf({ key, code }) {
  const digit = /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
  return digit === undefined ? null : Number(digit);
}

/** Whether Shift is held for its own sake, and not to get a digit at all, as on AZERTY.
 * @param {Pick<KeyboardEvent, "key" | "shiftKey">} event */
export function isShifted({ key, shiftKey }) {
  return shiftKey && !/^\d$/.test(key);
}

/** @param {Key & Pick<KeyboardEvent, "ctrlKey" | "metaKey" | "shiftKey">} event */
export function undoOrRedo(event) {
  if (!event.ctrlKey && !event.metaKey) return null;
  const letter = letterOf(event);
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : null;
}
