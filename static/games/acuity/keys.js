// Acuity's keys. Neither holding one nor a stutter may press a button twice.

import { t } from "../../i18n.js";
import { letterOf } from "../../keyboard.js";

/** A press this soon after another was meant for what the button said before. */
export const STUTTER_MS = 400;

const SHORTCUTS = /** @type {const} */ (["turn", "challenge", "next", "second"]);

/** Its letter in the reader's language. @param {(typeof SHORTCUTS)[number]} shortcut */
export function keyCap(shortcut) {
  return t(`acuity-key-${shortcut}`);
}

/** @param {KeyboardEvent} event */
export function shortcutOf(event) {
  return SHORTCUTS.find((shortcut) => keyCap(shortcut).toLowerCase() === letterOf(event));
}

/** @param {KeyboardEvent} event */
function isButtonKey(event) {
  return event.key === " " || event.key === "Enter" || shortcutOf(event) === "second";
}

/** Space and Enter press the big button, unless another button has the keyboard's focus.
 * @param {KeyboardEvent} event */
export function isMainKey(event) {
  const isTaken = /** @type {Element} */ (event.target).matches("button[data-keyboard-focus]");
  return (event.key === " " || event.key === "Enter") && !isTaken;
}

/** A button that was clicked would keep the focus, and Space would then press it a second time.
 * @param {MouseEvent} event */
export function releaseFocus({ detail, currentTarget }) {
  const around = /** @type {Element} */ (currentTarget).closest("[tabindex]");
  if (detail && around instanceof HTMLElement) around.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
export function isHeld(event) {
  return event.repeat && isButtonKey(event);
}

let last = { key: "", at: 0 };

/** Is told of every key, since any other in between shows that the next press is meant.
 * @param {KeyboardEvent} event */
export function isRepeated(event) {
  const key = letterOf(event) ?? event.key;
  const isStutter = key === last.key && event.timeStamp - last.at < STUTTER_MS;
  if (!isStutter) last = { key, at: event.timeStamp };
  return isHeld(event) || (isStutter && isButtonKey(event));
}
