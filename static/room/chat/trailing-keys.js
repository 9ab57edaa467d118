// A round may start in the middle of a word. The fingers go on for a moment, and their next space
// would call a tile. So keys go nowhere until those fingers have paused.

const PAUSE_MS = 600;
/** Whoever has noticed the round and is already playing it loses no more than this. */
const LONGEST_MS = 2000;
const TYPING_KEY = /^(.|Enter|Backspace|Dead)$/u;

let typedAt = -Infinity;
let interruptedAt = -Infinity;

export function noteTyping() {
  typedAt = performance.now();
}

export function interruptTyping() {
  interruptedAt = performance.now();
}

addEventListener(
  "keydown",
  (event) => {
    const now = performance.now();
    const isTrailing = now < typedAt + PAUSE_MS && now < interruptedAt + LONGEST_MS;
    if (!isTrailing || !TYPING_KEY.test(event.key) || event.ctrlKey || event.metaKey) return;
    typedAt = now;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);
