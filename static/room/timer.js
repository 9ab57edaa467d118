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

/** @param {number} seconds @returns {string} such as "1:05" */
export function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** Shows its `timer` as seconds, as m:ss with the class "minutes", or as a bar with "fuse". */
class TimeLeft extends HTMLElement {
  /** @type {Timer | null} */
  #timer = null;
  #frame = 0;

  /** @param {Timer | null} timer */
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
    const { left, span } = this.#timer;
    if (this.classList.contains("fuse")) {
      this.style.setProperty("--left", String(span && left / span));
    } else {
      const seconds = Math.ceil(left / 1000);
      const text = this.classList.contains("minutes") ? minutes(seconds) : String(seconds);
      if (this.textContent !== text) this.textContent = text;
    }
    if (left && this.isConnected) this.#frame = requestAnimationFrame(() => this.#tick());
  }
}

customElements.define("time-left", TimeLeft);
