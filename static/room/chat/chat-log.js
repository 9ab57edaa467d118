// What this tab has heard in chat, and what its player has half typed. The server keeps none of it,
// so it lasts over a reload and no longer.

/**
 * @typedef {object} Speaker
 * @property {string} id
 * @property {string} name
 * @property {string} color
 * @property {string} emblem
 *
 * @typedef {object} Line
 * @property {Speaker} speaker as they were then, for when they have left the room
 * @property {string} text
 * @property {boolean} [isUnread]
 * @property {string} [refusal] why this line of my own was not passed on
 */

export const MOST_LINES = 100;

export class ChatLog {
  /** Oldest first. @type {Line[]} */
  lines;
  /** @type {string} */
  draft;
  #storage;
  #key;

  /** @param {import("../../storage.js").Store} storage @param {string} key */
  constructor(storage, key) {
    this.#storage = storage;
    this.#key = key;
    const { lines = [], draft = "" } = storage.get(key) ?? {};
    this.lines = lines;
    this.draft = draft;
  }

  /** @param {Line} line */
  add(line) {
    this.lines = [...this.lines, line].slice(-MOST_LINES);
    this.#save();
  }

  /** @param {Line} line */
  remove(line) {
    this.lines = this.lines.filter((other) => other !== line);
    this.#save();
  }

  markRead() {
    for (const line of this.lines) line.isUnread = false;
    this.#save();
  }

  /** @param {string} draft */
  keepDraft(draft) {
    this.draft = draft;
    this.#save();
  }

  #save() {
    this.#storage.set(this.#key, { lines: this.lines, draft: this.draft });
  }
}
