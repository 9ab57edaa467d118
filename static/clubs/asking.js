// What a room's page learns of its club. Only members may know it, so it is in no view.

import { language } from "../i18n.js";

/** @import { Room } from "../room/room.js" */

const RETRY_MS = 3000;

/** One of the room's addresses, which is asked again whenever its answer may have changed.
 * @template T */
export class ClubAnswer {
  #path;
  #asked = "";
  /** @type {T | null} */
  #answer = null;

  /** @param {string} path below the room's own */
  constructor(path) {
    this.#path = path;
  }

  /** The latest, which is null until it has come and for whoever may not know it. The room is drawn
   * again when another comes. @param {Room} room */
  latest(room) {
    const { club, revision, summary, options } = room.view;
    if (!club) return null;
    const state = JSON.stringify([revision, summary?.game_id, options.show_season]);
    if (state !== this.#asked) this.#ask(room, state);
    return this.#answer;
  }

  /** @param {Room} room @param {string} state */
  async #ask(room, state) {
    this.#asked = state;
    const { base, code } = room.site;
    const address = `${base}/rooms/${code}/${this.#path}?language=${language()}`;
    const response = await fetch(address).catch(() => null);
    const answer = response?.ok ? await response.json().catch(() => undefined) : undefined;
    if (state !== this.#asked) return;
    if (answer !== undefined) {
      this.#answer = answer;
      room.redraw();
    } else if (response?.status !== 404) {
      setTimeout(() => state === this.#asked && this.#ask(room, state), RETRY_MS);
    }
  }
}
