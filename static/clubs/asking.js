// What a room's page learns of its club. Only members may know it, so it is in no view.

import { Answer } from "../room/loading/answer.js";

/** One of the room's addresses. @template T */
export class ClubAnswer {
  #path;
  /** @type {Answer<T>} */
  #answer = new Answer();

  /** @param {string} path below the room's own */
  constructor(path) {
    this.#path = path;
  }

  /** @param {import("../room/room.js").Room} room */
  latest(room) {
    const { code, club, revision, summary, options } = room.view;
    const dependsOn = [revision, summary?.game_id, options.show_season];
    return club ? this.#answer.latest(room, `/rooms/${code}/${this.#path}`, dependsOn) : null;
  }
}
