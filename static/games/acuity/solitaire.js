// Solitaire and the Cooperative Game: one pile to clear, with tiles set aside for later.

import { t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { minutes } from "../../room/socket/timer.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { Matching } from "./matching.js";
import { giveUpButton, recordNote, totals } from "./record.js";

/**
 * @import { Words } from "../../markup.js"
 * @import { Play, Room, Scene } from "../../room/room.js"
 * @import { SolitaireCommand, SolitairePlayer, SolitaireView } from "../../wire.js"
 * @import { Action } from "./matching.js"
 */

/** @param {number} ms */
function duration(ms) {
  return verbatim(minutes(ms / 1000));
}

/** @implements {Play} */
export class Solitaire {
  #room;
  /** The tiles set aside, in their places. @type {number[]} */
  #places = [];

  /** @param {Room<SolitaireView, SolitaireCommand>} room */
  constructor(room) {
    this.#room = room;
    this.matching = new Matching(room, () => {
      const top = this.#top;
      return [...(top ? [top] : []), ...room.view.aside];
    });
    this.#layOut();
  }

  /** @returns {Scene} */
  scene() {
    const room = this.#room;
    const { view, me } = room;
    const row = [
      this.#top,
      ...this.#places.map((number) => view.aside.find((one) => one.tile_number === number)),
    ];
    let status = this.#places.length ? "" : t("acuity-aside-here");
    if (!me) status = t("acuity-left", { n: this.#left });
    const isAlone = view.players.filter(({ left }) => !left).length === 1;
    return {
      title: html`${view.players.length > 1 ? t("acuity-together") : t("variation-solitaire")} <small>${t("acuity-to-go", { n: this.#left })}</small>`,
      clock: view.phase === "countdown" ? null : (view.ends_in_ms ?? view.running_ms),
      stage: this.matching.stage(),
      dock: this.matching.dock(this.#second(), status, view.pile, row),
      describe: (/** @type {SolitairePlayer} */ { sitting_out }) =>
        sitting_out ? { doing: t("acuity-is-out"), mood: "out" } : {},
      menu: room.isHost || (me && isAlone) ? giveUpButton(room) : nothing,
    };
  }

  ending() {
    const { ending, took_ms, added_ms } = this.#room.view;
    const time = duration(took_ms ?? 0);
    const left = t("acuity-left", { n: this.#left });
    /** @type {Partial<Record<NonNullable<SolitaireView["ending"]>, Words[]>>} */
    const endings = {
      "all-matched": [markup("acuity-full-clear", { time }), t("acuity-all-matched")],
      stuck: [markup("acuity-cleared", { time }), t("acuity-stuck", { n: this.#left })],
      time: [t("acuity-time-up"), left],
    };
    const [headline, words] = (ending && endings[ending]) ?? [t("acuity-another-time"), left];
    const added = added_ms ? markup("acuity-added", { time: duration(added_ms) }) : nothing;
    return {
      headline,
      body: html`${totals(this.#room, [time, t("acuity-total-time")])}
        <p class="status">${words} ${added}</p>${recordNote(this.#room, duration)}`,
    };
  }

  /** @param {SolitaireView} before */
  changed(before) {
    const { view } = this.#room;
    // Whoever was on a tile that is set aside moves on to the new one.
    const wasOnIt = this.matching.tile?.tile_number === before.tile_number;
    if (view.aside.length > before.aside.length && wasOnIt && !this.matching.picker.match) {
      this.matching.choose(undefined);
    }
    this.#layOut();
    this.matching.changed(before);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return this.matching.key(event, this.#second());
  }

  /** A partner's match leaves a gap until my next, so that no tile moves under my finger. */
  #layOut() {
    const { aside, last, you } = this.#room.view;
    const kept = last?.winner === you ? [] : this.#places;
    this.#places = [...new Set([...kept, ...aside.map(({ tile_number }) => tile_number)])];
  }

  get #top() {
    const { tile, tile_number } = this.#room.view;
    return tile && tile_number !== null ? { tile, tile_number } : undefined;
  }

  get #left() {
    const { pile, aside, tile } = this.#room.view;
    return pile + aside.length + (tile ? 1 : 0);
  }

  /** @returns {Action} */
  #second() {
    const top = this.#top;
    const { tile, canAct, picker } = this.matching;
    if (!top) return { label: t("acuity-set-aside"), act: null };
    const { tile_number } = top;
    const act = () => {
      picker.match = null;
      this.#room.send({ type: "set_aside", tile_number });
    };
    const isOnTop = tile?.tile_number === tile_number && !this.#room.pending("set_aside").length;
    return { label: t("acuity-set-aside"), act: canAct && isOnTop ? act : null };
  }
}
