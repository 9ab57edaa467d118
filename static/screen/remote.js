// A TV's remote: arrows move the focus to the nearest control that way, and OK presses it.

import { ARROWS } from "../keyboard.js";

const CONTROLS = "a[href], button:not(:disabled), input:not([type=hidden]), select, summary";
/** A control straight ahead wins over one that is this many times nearer, but off to the side. */
const SIDEWAYS_COST = 3;

/** @type {((step: number) => void) | undefined} */
let turnPage;

/** Left and right then do this, except in the top bar, whose controls lie side by side.
 * @param {(step: number) => void} turn is given 1 for onward, and -1 for back */
export function turnPagesBy(turn) {
  turnPage = turn;
}

/** Those that show. An open dialog covers all that are not its own. */
function controls() {
  const holder = document.querySelector("dialog[open]") ?? document;
  const all = /** @type {NodeListOf<HTMLElement>} */ (holder.querySelectorAll(CONTROLS));
  const isFolded = (/** @type {Element} */ one) =>
    (one.matches("summary") ? one.parentElement : one)?.parentElement?.closest(
      "details:not([open])",
    );
  return [...all].filter((one) => one.getClientRects().length && !isFolded(one));
}

/** @param {DOMRect} from @param {DOMRect} to @param {[number, number]} direction */
function distance(from, to, [down, right]) {
  const across = Math.max(to.left - from.right, from.left - to.right, 0);
  const upOrDown = Math.max(to.top - from.bottom, from.top - to.bottom, 0);
  const x = (to.left + to.right - from.left - from.right) / 2;
  const y = (to.top + to.bottom - from.top - from.bottom) / 2;
  const isAhead = down ? y * down > from.height / 2 : x * right > from.width / 2;
  if (!isAhead) return Infinity;
  const gap = down ? upOrDown + SIDEWAYS_COST * across : across + SIDEWAYS_COST * upOrDown;
  return gap + Math.hypot(x, y) / 100; // Of those that are as near, the one most in line wins.
}

/** @param {HTMLElement[]} among @param {HTMLElement} from @param {[number, number]} direction */
function nearest(among, from, direction) {
  const box = from.getBoundingClientRect();
  const distances = among.map((one) => distance(box, one.getBoundingClientRect(), direction));
  const least = Math.min(...distances);
  return least < Infinity ? among[distances.indexOf(least)] : from;
}

/** @param {KeyboardEvent} event */
function steer(event) {
  const direction = ARROWS[event.key];
  if ((!direction && event.key !== "Enter") || event.altKey) return;
  const [among, focused] = [controls(), /** @type {HTMLElement} */ (document.activeElement)];
  const hasFocus = among.includes(focused);
  const movesCaret =
    focused.matches("input:not([readonly]):not([type=checkbox])") && direction?.[1];
  // A remote has no space bar, which is what ticks a box.
  if (hasFocus && !direction && focused.matches("[type=checkbox]")) focused.click();
  if (hasFocus && (!direction || movesCaret)) return;
  event.preventDefault();
  event.stopPropagation();
  const onward = direction?.[1] * (document.dir === "rtl" ? -1 : 1);
  if (turnPage && onward && !focused.closest(".bar")) turnPage(onward);
  else (hasFocus ? nearest(among, focused, direction) : among[0])?.focus();
}

addEventListener("keydown", steer, { capture: true });
