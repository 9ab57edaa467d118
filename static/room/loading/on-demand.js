// A part of the room's page that most rooms never need, and that is fetched when one does.

import { notify } from "../page/notices.js";

/** @template T */
export class OnDemand {
  /** @type {T | undefined} It is undefined until it has come. */
  module;
  /** @type {Promise<void> | undefined} */
  #loading;
  #fetchAll;
  #failure;

  /** @param {() => [Promise<T>, ...Promise<unknown>[]]} fetchAll the module, and all that it needs
   * @param {string} failure what to say if any of it does not come */
  constructor(fetchAll, failure) {
    this.#fetchAll = fetchAll;
    this.#failure = failure;
  }

  /** The room is drawn again once it has come. @param {import("../room.js").Room} room */
  load(room) {
    this.#loading ??= Promise.all(this.#fetchAll()).then(
      ([module]) => {
        this.module = module;
        room.redraw();
      },
      () => notify(this.#failure, { untilSeen: true }),
    );
    return this.#loading;
  }
}
