// What this browser keeps for us. No other script touches localStorage or sessionStorage.
//
// With site data blocked, merely naming either one throws, and so does writing to one that is full.
// Whatever the browser refuses is held in memory instead, and lasts as long as the page.

const { player = "", devicePlayers: ids } = globalThis.document?.documentElement.dataset ?? {};

/** Whom this page was made for, or "". Another tab may since have switched to someone else. */
export const pagePlayer = player;
/** The ids of all the players on this device, as this page was made. */
export const devicePlayers = ids ? ids.split(" ") : [];

export class Store {
  #browserStorage;
  /** The values that the browser would not take, as JSON. @type {Map<string, string>} */
  #refused = new Map();

  /** @param {() => Storage} browserStorage */
  constructor(browserStorage) {
    this.#browserStorage = browserStorage;
  }

  /** @param {string} key @returns {any} a copy of the value, or null if there is none */
  get(key) {
    const json = this.#refused.get(key) ?? this.#attempt((storage) => storage.getItem(key));
    return JSON.parse(json ?? "null");
  }

  /** @param {string} key @param {unknown} value */
  set(key, value) {
    const json = JSON.stringify(value);
    this.#refused.set(key, json);
    this.#attempt((storage) => {
      storage.setItem(key, json);
      this.#refused.delete(key);
    });
  }

  /** Whether the latest value will be lost with the page. @param {string} key */
  isRefused(key) {
    return this.#refused.has(key);
  }

  keys() {
    return [...new Set([...(this.#attempt(Object.keys) ?? []), ...this.#refused.keys()])];
  }

  /** @param {string} key */
  remove(key) {
    this.#refused.delete(key);
    this.#attempt((storage) => storage.removeItem(key));
  }

  clear() {
    for (const key of this.keys()) this.remove(key);
  }

  /** @template T @param {(storage: Storage) => T} action */
  #attempt(action) {
    try {
      return action(this.#browserStorage());
    } catch {
      return null;
    }
  }
}

/** Shared by all tabs, and kept from one visit to the next. */
export const localStore = new Store(() => localStorage);
/** This tab's own, and kept over a reload. */
export const sessionStore = new Store(() => sessionStorage);
