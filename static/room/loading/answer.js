// JSON that a room's page asks the server for, since it is in no view.

import { language } from "../../i18n.js";

/** @import { Room } from "../room.js" */

const RETRY_MS = 3000;

/** It is asked again whenever it may have changed, and until it has come. @template T */
export class Answer {
  #asked = "";
  /** @type {T | null} */
  #answer = null;

  /** The latest, which is null until it has come and for whoever may not know it. The room is drawn
   * again when another comes.
   * @param {Room} room @param {string} path below the site's own, such as "/rooms/ABCDE/ratings"
   * @param {unknown} [dependsOn] whatever changes along with the answer */
  latest(room, path, dependsOn) {
    const question = JSON.stringify([path, dependsOn]);
    if (question !== this.#asked) this.#ask(room, path, question);
    return this.#answer;
  }

  /** @param {Room} room @param {string} path @param {string} question */
  async #ask(room, path, question) {
    this.#asked = question;
    const address = new URL(`${room.site.base}${path}`, location.href);
    address.searchParams.set("language", language());
    const response = await fetch(address).catch(() => null);
    const answer = response?.ok ? await response.json().catch(() => undefined) : undefined;
    if (question !== this.#asked) return;
    if (answer !== undefined) {
      this.#answer = answer;
      room.redraw();
    } else if (response?.status !== 404) {
      setTimeout(() => question === this.#asked && this.#ask(room, path, question), RETRY_MS);
    }
  }
}
