// Unsaved work on a magazine, with its undo history. The browser keeps one draft for each player
// and editor address, and all their tabs at that address show and change the same one.

import { playerStore } from "../../../player-store.js";

/**
 * @import { GridView } from "../../../wire.js"
 * @typedef {{id: string | null, title: string, grids: GridView[]}} Magazine
 * @typedef {{page: number, at: number}} Place a grid, and a border in reading order
 * @typedef {Place & {before: GridView[], after: GridView[]}} Edit replaces the grids from `page` on
 */

const MOST_UNDOS = 200;
/** @type {GridView} */
const BLANK = { size: 4, marks: [] };

/** Equal for grids with the same marks, in whatever order they were entered.
 * @param {GridView[]} grids */
export function fingerprint(grids) {
  const spell = (/** @type {GridView} */ { size, marks }) =>
    `${size}:${marks.map(({ between, value, crossed }) => [between, value, crossed].join()).sort()}`;
  return grids.map(spell).join(";");
}

/** @param {Magazine} magazine */
const gridsOf = ({ grids }) => (grids.length ? [...grids] : [BLANK]);

export class Draft {
  /** @type {Edit[]} */
  undoable = [];
  /** @type {Edit[]} */
  redoable = [];

  /** @param {string} key @param {Magazine} origin the magazine as it was when the work began */
  constructor(key, origin) {
    this.key = key;
    this.origin = origin;
    this.title = origin.title;
    this.grids = gridsOf(origin);
  }

  /** @param {string} key @returns {Draft | null} */
  static find(key) {
    const stored = playerStore.get(key);
    if (!stored) return null;
    const [origin, { title, grids }, history] = stored;
    return Object.assign(new Draft(key, JSON.parse(origin)), { title, grids }, history);
  }

  /** The work left at this address, or a fresh draft. @param {string} key
   * @param {Magazine} saved */
  static open(key, saved) {
    const found = Draft.find(key);
    if (!found || !(found.hasChanges || found.beganWith(saved))) return new Draft(key, saved);
    // A title that was left alone here follows the magazine's, unless that is gone.
    if (saved.grids.length) {
      if (found.title === found.origin.title) found.title = saved.title;
      found.origin = { ...found.origin, title: saved.title };
    }
    return found;
  }

  /** Whether there is work that the browser has refused to store, which leaving would lose. */
  get isAtRisk() {
    return playerStore.isRefused(this.key) && this.hasChanges;
  }

  get hasChanges() {
    const isSame = fingerprint(this.grids) === fingerprint(gridsOf(this.origin));
    return !isSame || this.title !== this.origin.title;
  }

  /** @param {Magazine} magazine */
  beganWith({ grids }) {
    return fingerprint(grids) === fingerprint(this.origin.grids);
  }

  /** @param {Place} place @param {number} count how many grids go @param {GridView[]} after */
  replace({ page, at }, count, after) {
    const before = this.grids.splice(page, count, ...after);
    if (fingerprint(before) === fingerprint(after)) return;
    this.undoable = [...this.undoable, { page, at, before, after }].slice(-MOST_UNDOS);
    this.redoable = [];
    this.#keep();
  }

  /** @param {string} title */
  retitle(title) {
    this.title = title;
    this.#keep();
  }

  /** @returns {Place | undefined} where it happened */
  undo() {
    const edit = this.undoable.pop();
    if (!edit) return;
    this.grids.splice(edit.page, edit.after.length, ...edit.before);
    this.redoable.push(edit);
    this.#keep();
    return edit;
  }

  /** @returns {Place | undefined} where it happened */
  redo() {
    const edit = this.redoable.pop();
    if (!edit) return;
    this.grids.splice(edit.page, edit.before.length, ...edit.after);
    this.undoable.push(edit);
    this.#keep();
    return edit;
  }

  forget() {
    playerStore.remove(this.key);
  }

  #keep() {
    const { origin, title, grids, undoable, redoable } = this;
    const stored = [JSON.stringify(origin), { title, grids }, { undoable, redoable }];
    playerStore.set(this.key, stored);
  }
}
