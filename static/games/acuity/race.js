// The Race Game: a hand each, holding, and declaring.

import { say } from "../../room/notices.js";
import { plural } from "../../room/pieces.js";
import { sound } from "../../room/sounds.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { Matching } from "./matching.js";

/**
 * @import { Play, Scene, Table } from "../../room/table.js"
 * @import { Timer } from "../../room/timer.js"
 * @import { Action, Matcher, MatchingView, Tile } from "./matching.js"
 *
 * @typedef {Matcher & {tiles_left: number, beaten: boolean}} Racer
 * @typedef {Omit<MatchingView, "players"> & {players: Racer[], hand: Tile[], most_held: number,
 *   declaration: {by: string, tiles: Tile[], ends_in_ms: Timer} | null, ending: string | null}} RaceView
 */

/** @type {Record<string, string>} */
const ENDINGS = {
  declared: "Nobody matched a declared tile in time.",
  "last-standing": "Only one racer was left.",
  stuck: "Nobody could match or declare any more, so the fewest tiles left wins.",
};

/** @implements {Play} */
export class Race {
  #table;
  #matching;

  /** @param {Table<RaceView>} table */
  constructor(table) {
    this.#table = table;
    this.#matching = new Matching(table, () => {
      const { declaration, hand, you } = table.view;
      if (table.me?.beaten || declaration?.by === you) return [];
      return declaration?.tiles ?? hand;
    });
  }

  /** @returns {Scene} */
  scene() {
    const { view, me } = this.#table;
    return {
      title: html`Race <small>${me ? `${plural(me.tiles_left, "tile")} to go` : ""}</small>`,
      clock: view.declaration?.ends_in_ms,
      stage: this.#matching.stage(),
      dock: this.#matching.dock(this.#second(), this.#status(), me?.tiles_left),
      describe: (/** @type {Racer} */ racer) => {
        if (racer.beaten || racer.sitting_out)
          return { doing: racer.beaten ? "beaten" : "sits out", mood: "out" };
        if (racer.id === view.declaration?.by) return { doing: "declares!", mood: "lit" };
        return { doing: `${racer.tiles_left} to go` };
      },
    };
  }

  epilogue() {
    const words = ENDINGS[this.#table.view.ending ?? ""];
    return words ? html`<p class="card">${words}</p>` : nothing;
  }

  /** @param {RaceView} before */
  changed(before) {
    this.#matching.changed(before);
    if (this.#table.view.declaration && !before.declaration) {
      say(this.#status());
      sound("call");
    }
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return this.#matching.key(event, this.#second());
  }

  #status() {
    const table = this.#table;
    const { view, me } = table;
    if (me?.beaten) return "Your declaration was beaten, so you are out.";
    if (!view.declaration) return me ? "" : "Who will match a whole hand first?";
    if (view.declaration.by === view.you)
      return "You win unless someone matches a held tile in time.";
    return `${table.nameOf(view.declaration.by)} declares! Match a held tile.`;
  }

  /** @returns {Action} */
  #second() {
    const table = this.#table;
    const { hand, declaration, most_held } = table.view;
    const { tile, canAct } = this.#matching;
    const isAsked = table.pending("hold").length || table.pending("declare").length;
    if (!tile || declaration || !canAct || isAsked) return { label: "Hold", act: null };
    if (hand.every(({ held }) => held))
      return { label: "Declare!", isWary: true, act: () => table.send({ type: "declare" }) };
    const hold = () => {
      table.send({ type: "hold", tile_number: tile.tile_number, held: !tile.held });
      const next = hand.find((other) => other !== tile && !other.held);
      if (next && !tile.held) this.#matching.choose(next.tile_number);
    };
    const isFull = hand.filter(({ held }) => held).length >= most_held;
    return { label: tile.held ? "Take back" : "Hold", act: isFull && !tile.held ? null : hold };
  }
}
