// One of the players who share a device. Each has a socket, so the server sees what it always does.

import { socketAddress } from "../site.js";
import { Connection } from "../socket/connection.js";

/**
 * @import { RoomView } from "../../wire.js"
 * @import { ConnectionStatus, Listener } from "../socket/connection.js"
 * @typedef {(typeof SIDES)[number]} Side
 *
 * @typedef {object} SavedSeat what a reload must not lose
 * @property {string} player whose token it uses. A room may know them by an older id, as `you`
 * @property {Side} side
 * @property {boolean} [isBenched] it sits out only because the game cannot be shared
 * @property {boolean} [isSoloist] it was picked to play the games that cannot be shared
 */

export const SIDES = /** @type {const} */ (["bottom", "top", "left", "right"]);

export class Seat {
  /** @type {RoomView | null} */
  view = null;
  /** @type {ConnectionStatus} */
  status = "open";
  /** When its socket was sent what is raced for, if anything is. @type {number | null} */
  racingSince = null;
  /** @type {Connection | null} */
  #connection = null;
  #listener;
  /** Called after each answer, and dropped once they give true. @type {(() => boolean)[]} */
  #watchers = [];

  /** @param {SavedSeat} saved @param {(seat: Seat) => Listener} listenTo */
  constructor(saved, listenTo) {
    this.saved = saved;
    this.#listener = listenTo(this);
  }

  get id() {
    return this.view?.you ?? this.saved.player;
  }

  get isOpen() {
    return !!this.#connection;
  }

  get isSittingOut() {
    return !!this.view?.spectators.some(({ id }) => id === this.id);
  }

  /** Whether it is one of the game's players, or in a lobby, one of the next game's. */
  get plays() {
    return !!this.view?.players.some(({ id, left }) => id === this.id && !left);
  }

  get pending() {
    return this.#connection?.pending ?? [];
  }

  open() {
    const listener = this.#listener;
    this.#connection ??= new Connection(socketAddress(this.saved.player), {
      ...listener,
      view: (view) => {
        const before = this.view && listener.racedFor(this.view);
        const now = listener.racedFor(view);
        if (now !== before) this.racingSince = now === null ? null : performance.now();
        this.view = view;
        listener.view(view);
      },
      answer: (command, refusal) => {
        this.#tellWatchers();
        listener.answer(command, refusal);
      },
      status: (status) => {
        this.status = status;
        listener.status(status);
      },
    });
  }

  close() {
    this.#connection?.close();
    this.#connection = this.view = this.racingSince = null;
    this.status = "open";
    this.#tellWatchers();
  }

  /** @template {{type: string}} C @param {C} command @param {number} [pressedAt] */
  send(command, pressedAt) {
    this.#connection?.send(command, pressedAt);
  }

  /** @param {string} type */
  awaits(type) {
    return this.pending.some((command) => command.type === type);
  }

  /** Settles when its commands of this type have their answers, or never will.
   * @param {string} type @returns {Promise<void>} */
  answered(type) {
    return new Promise((resolve) => {
      this.#watchers.push(() => {
        if (!this.awaits(type)) resolve();
        return !this.awaits(type);
      });
      this.#tellWatchers();
    });
  }

  #tellWatchers() {
    this.#watchers = this.#watchers.filter((isDone) => !isDone());
  }
}
