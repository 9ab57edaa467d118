// Clocks are drawn from the time left as the server gave it, never from this device's date.

export class Timer {
  /** @param {number} leftMs */
  constructor(leftMs) {
    this.span = leftMs;
    this.endsAt = performance.now() + leftMs;
  }

  get left() {
    return Math.max(0, this.endsAt - performance.now());
  }
}

export class Stopwatch {
  /** @param {number} passedMs */
  constructor(passedMs) {
    this.startedAt = performance.now() - passedMs;
  }
}

/** @param {number} seconds @returns {string} such as "1:05" */
export function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
