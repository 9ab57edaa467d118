// Presses that race each other on one device, sent in the order in which they were made.
//
// Each player has a socket, and one socket can overtake another. So a press goes only once the one
// before it has been answered. It carries its own time, which the server counts it from.

/** Fingers that land together, or a key and a finger, may be reported in either order. */
export const GATHER_MS = 10;

/** A socket that is down must not keep everyone else at the device from playing. */
export const LONGEST_WAIT_MS = 1000;

export class PressQueue {
  /** @type {{at: number, lot: number, send: () => Promise<void>}[]} */
  #waiting = [];
  #isSending = false;

  /** @param {number} at the event's `timeStamp`
   * @param {() => Promise<void>} send settles when the press has its answer */
  add(at, send) {
    // A browser lists the fingers of one instant in a fixed order, which would favor one side.
    this.#waiting.push({ at, lot: Math.random(), send });
    if (!this.#isSending) this.#sendAll();
  }

  async #sendAll() {
    this.#isSending = true;
    await delay(GATHER_MS);
    while (this.#waiting.length) {
      this.#waiting.sort((one, other) => one.at - other.at || one.lot - other.lot);
      await Promise.race([this.#waiting.shift()?.send(), delay(LONGEST_WAIT_MS)]);
    }
    this.#isSending = false;
  }
}

/** @param {number} ms */
function delay(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
