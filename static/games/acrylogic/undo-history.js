// One player's strokes on one grid, to undo and redo.

import { localStore } from "../../storage.js";

/**
 * @import { PencilView, RelaxPaintingView, SpeedPaintingView, SquareView } from "../../wire.js"
 * @import { Square } from "./paints.js"
 * @typedef {Partial<SquareView & PencilView>} Parts of a square, as `paint` or `pencil` names them
 * @typedef {{type: "paint" | "pencil", at: Square, before: Parts, after: Parts}} Stroke
 * @typedef {"undo" | "redo"} Direction
 * @typedef {Record<Direction, Stroke[]>} Stacks
 */

const PREFIX = "undo:";
const MOST_STROKES = 300;
const KEPT_FOR_MS = 24 * 60 * 60 * 1000;

export class UndoHistory {
  /** @type {Stacks} */
  #stacks = { undo: [], redo: [] };

  /** @param {Stroke} stroke */
  add(stroke) {
    this.save({ undo: [...this.load().undo, stroke].slice(-MOST_STROKES), redo: [] });
  }

  /** @param {Direction} direction @param {(stroke: Stroke) => boolean} stands */
  has(direction, stands) {
    return this.load()[direction].some(stands);
  }

  /** Takes back the latest stroke that still stands, and forgets those that were painted over.
   * @param {Direction} direction @param {(stroke: Stroke) => boolean} stands
   * @returns {Stroke | undefined} the stroke that does so */
  reverse(direction, stands) {
    const stacks = this.load();
    const index = stacks[direction].map(stands).lastIndexOf(true);
    if (index < 0) return;
    const [stroke] = stacks[direction].splice(index);
    const reversed = { ...stroke, before: stroke.after, after: stroke.before };
    stacks[direction === "undo" ? "redo" : "undo"].push(reversed);
    this.save(stacks);
    return reversed;
  }

  clear() {
    this.save({ undo: [], redo: [] });
  }

  /** @protected */
  load() {
    return this.#stacks;
  }

  /** @protected @param {Stacks} stacks */
  save(stacks) {
    this.#stacks = stacks;
  }
}

/** It outlasts a reload, and is read afresh each time because the player's other tabs share it. */
export class StoredUndoHistory extends UndoHistory {
  #key;

  /** @param {import("../../room/room.js").Room<SpeedPaintingView | RelaxPaintingView>} room */
  constructor({ view, redraw }) {
    super();
    this.#key = PREFIX + [view.code, view.game_number, view.you, view.round].join(":");
    addEventListener("storage", redraw);
    for (const key of localStore.keys()) {
      if (key.startsWith(PREFIX) && localStore.get(key)?.savedAt < Date.now() - KEPT_FOR_MS) {
        localStore.remove(key);
      }
    }
  }

  /** @protected @returns {Stacks} */
  load() {
    return localStore.get(this.#key) ?? { undo: [], redo: [] };
  }

  /** @protected @param {Stacks} stacks */
  save(stacks) {
    localStore.set(this.#key, { ...stacks, savedAt: Date.now() });
  }
}
