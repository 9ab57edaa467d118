// What this browser keeps for one of its players, and does not show to the others.
//
// Whatever belongs to nobody on this device goes to the player of the next page that loads this.
// So work follows a visitor who becomes a guest, and a guest who signs in to their account.

import { devicePlayers, localStore, pagePlayer } from "./storage.js";

/** A key that is a bare path is a draft from release 1.0, which kept them for the whole browser. */
const OWNED = /^(?:player:(\w*):|(?=\/))/;

export class PlayerStore {
  #store;
  #prefix;

  /** @param {import("./storage.js").Store} store @param {string} player
   * @param {string[]} everyone on the device */
  constructor(store, player, everyone) {
    this.#store = store;
    this.#prefix = `player:${player}:`;
    for (const stored of store.keys()) {
      const found = OWNED.exec(stored);
      if (found && !everyone.includes(found[1])) this.#adopt(stored, stored.replace(OWNED, ""));
    }
  }

  /** The key by which a "storage" event names this one. @param {string} key */
  storedAs(key) {
    return this.#prefix + key;
  }

  /** @param {string} key */
  get(key) {
    return this.#store.get(this.storedAs(key));
  }

  /** @param {string} key @param {unknown} value */
  set(key, value) {
    this.#store.set(this.storedAs(key), value);
  }

  /** @param {string} key */
  isRefused(key) {
    return this.#store.isRefused(this.storedAs(key));
  }

  /** @param {string} key */
  remove(key) {
    this.#store.remove(this.storedAs(key));
  }

  keys() {
    const own = this.#store.keys().filter((stored) => stored.startsWith(this.#prefix));
    return own.map((stored) => stored.slice(this.#prefix.length));
  }

  /** Never over the player's own work, and the original stays until its copy is safe.
   * @param {string} stored @param {string} key */
  #adopt(stored, key) {
    if (this.get(key) !== null) return;
    this.set(key, this.#store.get(stored));
    if (!this.isRefused(key)) this.#store.remove(stored);
  }
}

export const playerStore = new PlayerStore(localStore, pagePlayer, devicePlayers);
