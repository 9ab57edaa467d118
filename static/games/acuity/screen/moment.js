// Something that a view tells only by how it differs from the one before, such as a Woops.

import { timeline } from "../../../screen/timeline.js";

/** A screen that is opened afterward knows nothing of it, and so tells no stale news.
 * @template T */
export class Moment {
  #beganAt = performance.now();
  #what;
  #lastsMs;

  /** @param {T} what @param {number} lastsMs */
  constructor(what, lastsMs) {
    this.#what = what;
    this.#lastsMs = lastsMs;
  }

  /** What happened, for as long as it is news. The scene is drawn again when that ends. */
  get news() {
    const line = timeline(`moment ${this.#beganAt}`, this.#beganAt);
    return line.hasReached(this.#lastsMs) ? undefined : this.#what;
  }
}
