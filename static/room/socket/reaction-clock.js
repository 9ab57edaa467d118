// How long a player took, from the frame that showed what they race for to their press.
//
// The server knows how long ago it sent that, and credits the difference as this connection's
// delay. It doubts a player whose delays keep exceeding their pings, so only so much of the page's
// own slowness is ever passed on: a hidden tab gets no frames, and a slow phone gets late ones.

export const MOST_PAGE_LAG_MS = 80;

export class ReactionClock {
  /** @type {{subject: string, cameAt: number, drawnAt: number, reported: number} | null} */
  #shown = null;

  /** The count starts again whenever the subject changes. @param {string | null} subject */
  show(subject) {
    if (subject === null) this.#shown = null;
    else if (subject !== this.#shown?.subject) {
      const shown = { subject, cameAt: performance.now(), drawnAt: Infinity, reported: 0 };
      this.#shown = shown;
      requestAnimationFrame(() => {
        shown.drawnAt = performance.now();
      });
    }
  }

  /**
   * The time to tell the server, or null if nothing is on show. It is never less than the last,
   * because the server takes each as a promise that nothing was done before it.
   * @param {number} [actedAt] by `performance.now()`, which input events use too
   */
  report(actedAt = performance.now()) {
    const shown = this.#shown;
    if (!shown) return null;
    const least = performance.now() - shown.cameAt - MOST_PAGE_LAG_MS;
    shown.reported = Math.round(Math.max(actedAt - shown.drawnAt, least, shown.reported));
    return shown.reported;
  }
}
