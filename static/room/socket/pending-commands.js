// The commands that have no answer yet. Each is sent again after any break, under the same id,
// so the server lets it take effect once. They are stored, so that not even a reload loses a move.

/** @import { CommandEnvelope, OkFrame, RefusedFrame } from "../../wire.js" */

/**
 * @typedef {{type: string} & CommandEnvelope} SentCommand of any game
 *
 * @typedef {object} Listener
 * @property {(command: SentCommand) => boolean} outlastsPause whether to send it again after a pause
 * @property {() => void} unsaved the server cannot store commands just now
 * @property {(command: SentCommand, refusal: RefusedFrame | null) => void} answered
 */

export const RETRY_MS = 1000;

export class PendingCommands {
  /** Oldest first. @type {SentCommand[]} */
  all;
  #storage;
  #key;
  #listener;
  /** Null while there is no connection. @type {((command: SentCommand) => void) | null} */
  #transmit = null;
  /** While this runs, new commands wait, so that none overtakes one that was not stored. */
  #retry = 0;

  /** @param {import("../../storage.js").Store} storage @param {string} key
   * @param {Listener} listener */
  constructor(storage, key, listener) {
    this.#storage = storage;
    this.#key = key;
    this.#listener = listener;
    this.all = storage.get(key) ?? [];
  }

  get isConnected() {
    return !!this.#transmit;
  }

  /** @param {(command: SentCommand) => void} transmit */
  connect(transmit) {
    this.#transmit = transmit;
    this.resend();
  }

  disconnect() {
    this.#transmit = null;
  }

  /** @param {{type: string}} command @param {number} gameNumber
   * @param {object} [onlyNow] fields that would be untrue if the command were sent later, or again */
  add(command, gameNumber, onlyNow = {}) {
    // On a slow connection nothing seems to happen, and people press again.
    const last = this.all[this.all.length - 1];
    const again = { ...command, id: last?.id, game_number: gameNumber };
    if (JSON.stringify(again) === JSON.stringify(last)) return;
    // crypto.randomUUID is missing on plain http, which is what phones on a home network use.
    const sent = { ...again, id: crypto.getRandomValues(new Uint32Array(2)).join("-") };
    this.#store([...this.all, sent]);
    if (!this.#retry) this.#transmit?.({ ...sent, ...onlyNow });
  }

  resend() {
    clearTimeout(this.#retry);
    this.#retry = 0;
    for (const command of this.all) this.#transmit?.(command);
  }

  /** @param {OkFrame | RefusedFrame} answer */
  settle(answer) {
    const command = this.all.find(({ id }) => id === answer.id);
    if (!command) return;
    const refusal = answer.type === "ok" ? null : answer;
    if (refusal?.reason === "storage-unavailable") {
      this.#retry ||= setTimeout(() => this.resend(), RETRY_MS);
      this.#listener.unsaved();
    } else if (refusal?.reason !== "paused" || !this.#listener.outlastsPause(command)) {
      this.#store(this.all.filter((other) => other !== command));
      this.#listener.answered(command, refusal);
    }
  }

  /** @param {SentCommand[]} commands */
  #store(commands) {
    this.all = commands;
    this.#storage.set(this.#key, commands);
  }
}
