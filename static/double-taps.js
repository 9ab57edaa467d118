// A double tap counts once, on every page and for every control.
//
// After a tap on a control, a transparent shield (in base.css) covers that spot for a moment. So
// the second tap neither repeats the first nor hits whatever has taken the control's place, be
// that a confirmation, the next screen or the next page. The rest of the screen stays live.
// Controls inside [data-instant], such as the paints, take every tap and raise no shield.
// A key that is pressed twice on one control counts once too.

import { sessionStore } from "./storage.js";

const CONTROLS = "button, a, summary, .choice";
/** As long as operating systems allow between the two halves of a double click. */
const SHIELD_MS = 500;
const SHIELD_RADIUS_PX = 32;
/** By then a form's answer has been lost, or the person has stopped the page. */
const RESUBMIT_AFTER_MS = 15_000;
const LAST_TAP = "last-tap";

/** @typedef {{x: number, y: number, at: number}} Tap */

const root = document.documentElement;
let lowering = 0;
/** The last tap on an instant control, while a second may still follow. @type {Tap | null} */
let instantTap = null;
/** The last press by keyboard, until any other input.
 * @type {{target: EventTarget | null, at: number} | null} */
let keyPress = null;
let submittedAt = 0;

/** Ignores taps anywhere for a moment, for a screen that has come up under busy fingers. */
export function shieldScreen() {
  shield({ x: 0, y: 0, at: Date.now() }, Math.max(innerWidth, innerHeight));
}

/** @param {Tap} tap @param {number} radius */
function shield({ x, y, at }, radius = SHIELD_RADIUS_PX) {
  const left = at + SHIELD_MS - Date.now();
  if (left <= 0 || left > SHIELD_MS) return;
  root.style.setProperty("--shield-corner", `${y - radius}px auto auto ${x - radius}px`);
  root.style.setProperty("--shield-size", `${2 * radius}px`);
  root.classList.add("shielded");
  clearTimeout(lowering);
  lowering = setTimeout(() => root.classList.remove("shielded"), left);
}

/** @param {EventTarget | null} target */
function isGuarded(target) {
  return (
    target instanceof Element && !!target.closest(CONTROLS) && !target.closest("[data-instant]")
  );
}

/** @param {MouseEvent} event */
function pressedByKey(event) {
  const { target } = event;
  if (!isGuarded(target)) return;
  if (keyPress?.target === target && Date.now() < keyPress.at + SHIELD_MS) {
    event.preventDefault();
    event.stopPropagation();
  } else keyPress = { target, at: Date.now() };
}

// A finishing stroke or match can put a button where the palette or the board was.
const afterInstantTap = new MutationObserver(() => {
  if (!instantTap || Date.now() > instantTap.at + SHIELD_MS) afterInstantTap.disconnect();
  else if (isGuarded(document.elementFromPoint(instantTap.x, instantTap.y))) shield(instantTap);
});

addEventListener(
  "click",
  (event) => {
    if (!event.detail) return pressedByKey(event); // Such a click has no place on the screen.
    keyPress = null;
    const tap = { x: event.clientX, y: event.clientY, at: Date.now() };
    instantTap = isGuarded(event.target) ? null : tap;
    if (instantTap) return afterInstantTap.observe(root, { childList: true, subtree: true });
    shield(tap);
    sessionStore.set(LAST_TAP, tap);
  },
  { capture: true },
);

// A double click on the shield would still select the word that lies under it.
addEventListener("mousedown", (event) => {
  if (event.detail > 1 && root.classList.contains("shielded")) event.preventDefault();
});

addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") keyPress = null;
  // Holding Enter down on a button presses it again and again.
  if (event.repeat && event.key === "Enter" && isGuarded(event.target)) event.preventDefault();
});

// On a slow connection nothing seems to happen, and people press again long after a double tap.
addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  if (Date.now() < submittedAt + RESUBMIT_AFTER_MS) event.preventDefault();
  else submittedAt = Date.now();
});

// Back may bring this very page out of the browser's cache.
addEventListener("pageshow", (event) => {
  if (event.persisted) submittedAt = 0;
});

const onPreviousPage = sessionStore.get(LAST_TAP);
if (onPreviousPage) shield(onPreviousPage);
