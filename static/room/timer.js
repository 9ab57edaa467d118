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

/** Such as " by 0.04 s", or nothing when it was not close. @param {number} gapMs */
export function margin(gapMs) {
  return gapMs < 500 ? ` by ${(Math.max(gapMs, 10) / 1000).toFixed(2)}\u00a0s` : "";
}

/** @param {number} seconds @returns {string} such as "1:05" */
export function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** Shows its `timer` as seconds, as m:ss with the class "minutes", or as a bar with "fuse". */
class TimeLeft extends HTMLElement {
  /** @type {Timer | Stopwatch | null} */
  #timer = null;
  #frame = 0;

  /** @param {Timer | Stopwatch | null} timer */
  set timer(timer) {
    this.#timer = timer;
    this.#tick();
  }

  connectedCallback() {
    this.#tick();
  }

  disconnectedCallback() {
    cancelAnimationFrame(this.#frame);
  }

  #tick() {
    cancelAnimationFrame(this.#frame);
    if (!this.#timer) return;
    const timer = this.#timer;
    const isTimer = timer instanceof Timer;
    if (isTimer && this.classList.contains("fuse")) {
      this.style.setProperty("--left", String(timer.span && timer.left / timer.span));
    } else {
      const seconds = isTimer
        ? Math.ceil(timer.left / 1000)
        : Math.floor((performance.now() - timer.startedAt) / 1000);
      const text = this.classList.contains("minutes") ? minutes(seconds) : String(seconds);
      if (this.textContent !== text) this.textContent = text;
    }
    if (this.isConnected && (!isTimer || timer.left))
      this.#frame = requestAnimationFrame(() => this.#tick());
  }
}

customElements.define("time-left", TimeLeft);
