// Time on the big screen.
//
// A scene is drawn from the view and from how long it has been showing, and from nothing else. So a
// reveal needs no script of its own: it asks whether a moment has come, and is drawn again when it
// does. It goes through the same steps with reduced motion, where only the movement is left out.

/** @type {Map<string, Timeline>} */
let running = new Map();
/** @type {Map<string, Timeline>} */
let drawn = new Map();
let nextDrawAt = Infinity;
let alarm = 0;

export class Timeline {
  #beganAt;
  #now = performance.now();
  /** How far it had got at the draw before this one. */
  #before = -1;

  /** @param {number} beganAt by `performance.now()` */
  constructor(beganAt) {
    this.#beganAt = beganAt;
  }

  get elapsed() {
    return this.#now - this.#beganAt;
  }

  /** @param {number} ms */
  hasReached(ms) {
    if (this.elapsed < ms) nextDrawAt = Math.min(nextDrawAt, this.#beganAt + ms);
    return this.elapsed >= ms;
  }

  /** True in one draw only, and not for a moment that is long gone. It is for sounds.
   * @param {number} ms */
  hasJustReached(ms) {
    return this.hasReached(ms) && this.#before < ms && this.elapsed < ms + 1000;
  }

  /** How many whole steps of this length have passed. @param {number} ms */
  steps(ms) {
    const passed = Math.floor(this.elapsed / ms);
    this.hasReached((passed + 1) * ms);
    return passed;
  }

  /** Within one draw, time stands still. */
  advance() {
    this.#before = this.elapsed;
    this.#now = performance.now();
  }
}

/** It runs for as long as each draw asks for this key, and starts again after one that does not.
 * @param {string} key
 * @param {number} [beganAt] if it must keep step with the phones, as a `Stopwatch` lets it */
export function timeline(key, beganAt = performance.now()) {
  const found = drawn.get(key) ?? running.get(key);
  if (found && !drawn.has(key)) found.advance();
  const line = found ?? new Timeline(beganAt);
  drawn.set(key, line);
  return line;
}

/** @param {() => void} draw @param {() => void} redraw is called when the next moment has come */
export function drawInTime(draw, redraw) {
  clearTimeout(alarm);
  [running, drawn, nextDrawAt] = [drawn, new Map(), Infinity];
  draw();
  if (nextDrawAt < Infinity) alarm = setTimeout(redraw, nextDrawAt - performance.now() + 1);
}
