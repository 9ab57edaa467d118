// The <time-left> element, which draws a clock.

import { t } from "../../i18n.js";
import { minutes, Timer } from "../socket/timer.js";
import { say } from "./notices.js";

/** @import { Stopwatch } from "../socket/timer.js" */

/** @type {[number, string][]} */
const WARNINGS = [
  [10, t("room-say-ten-seconds")],
  [60, t("room-say-one-minute")],
];

/** With reduced motion, a fuse burns down in steps and does not glide. */
const FUSE_STEP_MS = 250;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Shows its `timer` as seconds, as m:ss with the class "minutes", or as a bar with "fuse".
 * With "aloud" it warns screen readers as time runs out. */
class TimeLeft extends HTMLElement {
  /** @type {Timer | Stopwatch | null} */
  #timer = null;
  #seconds = 0;
  #stop = () => {};

  /** @param {Timer | Stopwatch | null} timer */
  set timer(timer) {
    this.#timer = timer;
    this.#run();
  }

  connectedCallback() {
    this.setAttribute("translate", "no");
    this.#run();
  }

  disconnectedCallback() {
    this.#stop();
  }

  #run() {
    this.#stop();
    if (!this.#timer || !this.isConnected) return;
    if (this.#timer instanceof Timer && this.matches(".fuse")) this.#burn(this.#timer);
    else this.#count(this.#timer);
  }

  /** @param {Timer} timer */
  #burn({ span, left }) {
    this.style.setProperty("--left", String(span && left / span));
    if (left && reducedMotion.matches) {
      const alarm = setTimeout(() => this.#run(), Math.min(left, FUSE_STEP_MS));
      this.#stop = () => clearTimeout(alarm);
      return;
    }
    const frame = left && requestAnimationFrame(() => this.#run());
    this.#stop = () => cancelAnimationFrame(frame);
  }

  /** It wakes only when the figure changes, which spares a phone's battery.
   * @param {Timer | Stopwatch} timer */
  #count(timer) {
    const isTimer = timer instanceof Timer;
    const ms = isTimer ? timer.left : performance.now() - timer.startedAt;
    const seconds = isTimer ? Math.ceil(ms / 1000) : Math.floor(ms / 1000);
    const warning = WARNINGS.find(([at]) => seconds <= at && at < this.#seconds);
    if (warning && isTimer && this.matches(".aloud")) say(warning[1]);
    this.#seconds = seconds;
    const text = this.matches(".minutes") ? minutes(seconds) : String(seconds);
    if (this.textContent !== text) this.textContent = text;
    if (isTimer && !ms) return;
    const alarm = setTimeout(() => this.#run(), (isTimer ? ms % 1000 : 1000 - (ms % 1000)) + 5);
    this.#stop = () => clearTimeout(alarm);
  }
}

customElements.define("time-left", TimeLeft);
