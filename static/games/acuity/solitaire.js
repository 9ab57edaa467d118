// Solitaire and the Cooperative Game: one pile to clear, with tiles set aside for later.

import { minutes } from "../../room/timer.js";
import { plural } from "../../room/widgets.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { Matching } from "./matching.js";
import { giveUpButton, recordNote, totals } from "./record.js";

/**
 * @import { Play, Scene, Room } from "../../room/room.js"
 * @import { Stopwatch } from "../../room/timer.js"
 * @import { Action, Matcher, MatchingView, Tile } from "./matching.js"
 *
 * @typedef {MatchingView & {tile: string | null, tile_number: number, pile: number, aside: Tile[],
 *   running_ms: Stopwatch | null, took_ms: number, added_ms: number, ending: string}} SolitaireView
 */

/** @implements {Play} */
export class Solitaire {
  #room;
  #matching;
  /** The tiles set aside, in their places. @type {number[]} */
  #places = [];

  /** @param {Room<SolitaireView>} room */
  constructor(room) {
    this.#room = room;
    this.#matching = new Matching(room, () => {
      const { tile, tile_number, aside } = room.view;
      return [...(tile ? [{ tile, tile_number }] : []), ...aside];
    });
    this.#layOut();
  }

  /** @returns {Scene} */
  scene() {
    const room = this.#room;
    const { view, me } = room;
    const { tile, tile_number, aside } = view;
    const row = [
      tile ? { tile, tile_number } : undefined,
      ...this.#places.map((number) => aside.find((one) => one.tile_number === number)),
    ];
    let status = this.#places.length ? "" : "Tiles that you set aside wait here.";
    if (!me) status = `${plural(this.#left, "tile")} to go.`;
    return {
      title: html`${view.players.length > 1 ? "Together" : "Solitaire"} <small>${plural(this.#left, "tile")} to go</small>`,
      clock: view.phase === "countdown" ? null : (view.ends_in_ms ?? view.running_ms),
      stage: this.#matching.stage(),
      dock: this.#matching.dock(this.#second(), status, view.pile, row),
      describe: (/** @type {Matcher} */ { sitting_out }) =>
        sitting_out ? { doing: "sits out", mood: "out" } : {},
      menu: room.isHost && me ? giveUpButton(room) : nothing,
    };
  }

  ending() {
    const { ending, took_ms, added_ms } = this.#room.view;
    const time = minutes(took_ms / 1000);
    const left = plural(this.#left, "tile");
    const [headline, words] = {
      "all-matched": [`A full clear in ${time}!`, "Every tile is matched."],
      stuck: [
        `Cleared in ${time}!`,
        `No match is left for the last ${left}, so that counts as cleared.`,
      ],
      time: ["Time is up", `${left} to go.`],
    }[ending] ?? ["Another time", `${left} to go.`];
    const added = added_ms ? ` Wrong matches added ${minutes(added_ms / 1000)}.` : "";
    const note = recordNote(this.#room, (best) => minutes(best / 1000));
    return {
      headline,
      body: html`${totals(this.#room, [time, "time"])}<p class="status">${words}${added}</p>${note}`,
    };
  }

  /** @param {SolitaireView} before */
  changed(before) {
    const { view } = this.#room;
    // Whoever was on a tile that is set aside moves on to the new one.
    const wasOnIt = this.#matching.tile?.tile_number === before.tile_number;
    if (view.aside.length > before.aside.length && wasOnIt && !this.#matching.picker.match) {
      this.#matching.choose(undefined);
    }
    this.#layOut();
    this.#matching.changed(before);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return this.#matching.key(event, this.#second());
  }

  /** A partner's match leaves a gap until my next, so that no tile moves under my finger. */
  #layOut() {
    const { aside, last, you } = this.#room.view;
    const kept = last?.winner === you ? [] : this.#places;
    this.#places = [...new Set([...kept, ...aside.map(({ tile_number }) => tile_number)])];
  }

  get #left() {
    const { pile, aside, tile } = this.#room.view;
    return pile + aside.length + (tile ? 1 : 0);
  }

  /** @returns {Action} */
  #second() {
    const { tile_number } = this.#room.view;
    const { tile, canAct, picker } = this.#matching;
    const act = () => {
      picker.match = null;
      this.#room.send({ type: "set_aside", tile_number });
    };
    const isOnTop = tile?.tile_number === tile_number && !this.#room.pending("set_aside").length;
    return { label: "Set aside", act: canAct && isOnTop ? act : null };
  }
}
