// Showing matches directly, with no call: what the race and the solitaires have in common.

import { t } from "../../i18n.js";
import { markup } from "../../markup.js";
import { notify, say } from "../../room/page/notices.js";
import { sound } from "../../room/page/sounds.js";
import { countdown } from "../../room/page/widgets.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { drawBoard, drawPile, drawTile } from "./board.js";
import { hasNoEdge, ownRules, turnAdvice } from "./helps.js";
import { isMainKey, isRepeated, releaseFocus, shortcutOf } from "./keys.js";
import { loupe } from "./loupe.js";
import { Picker } from "./picker.js";
import { tileInWords } from "./symbols.js";
import { unanswered } from "./unanswered.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { Timer } from "../../room/socket/timer.js"
 * @import {
 *   AdvancedSolitaireCommand, AdvancedSolitaireView, HandTile, NumberedTile, RaceCommand,
 *   RaceView, SolitaireCommand, SolitaireView, SprintCommand, SprintView
 * } from "../../wire.js"
 *
 * @typedef {NumberedTile & Partial<HandTile>} Tile
 * @typedef {RaceView | SolitaireView | AdvancedSolitaireView} MatchingView
 * @typedef {RaceCommand | SolitaireCommand | AdvancedSolitaireCommand} MatchingCommand
 * @typedef {{label: string, act: (() => void) | null}} Action
 */

export class Matching {
  #room;
  #tiles;
  /** @type {number | undefined} */
  #chosen;

  /** @param {Room<MatchingView, MatchingCommand>} room
   * @param {() => Tile[]} tiles those that I may match just now */
  constructor(room, tiles) {
    this.#room = room;
    this.#tiles = tiles;
    this.picker = new Picker({ board: () => room.view.board, redraw: room.redraw, say });
    this.#chosen = this.tile?.tile_number;
  }

  /** @returns {Tile | undefined} */
  get tile() {
    const tiles = this.#tiles();
    return (
      tiles.find(({ tile_number }) => tile_number === this.#chosen) ??
      tiles.find(({ held }) => !held) ??
      tiles[0]
    );
  }

  get canAct() {
    const { me } = this.#room;
    const isWaiting = /** @type {const} */ (["show", "declare", "give_up"]).some(
      (type) => this.#room.pending(type).length,
    );
    return !!me && !me.sitting_out && !!this.tile && !isWaiting;
  }

  /** @param {number | undefined} tileNumber undefined for the first of them */
  choose(tileNumber) {
    this.#chosen = tileNumber;
    this.picker.match = null;
    if (tileNumber && this.tile) say(t("acuity-find", { symbols: tileInWords(this.tile.tile) }));
    this.#room.redraw();
  }

  /** @param {Parameters<typeof drawBoard>[1]} extras */
  stage(extras = {}) {
    const { view } = this.#room;
    if (view.phase === "countdown") return countdown(view.ends_in_ms, t("acuity-ready"));
    const touch = this.canAct ? this.picker.touch.bind(this.picker) : null;
    return drawBoard(view.board, {
      match: this.picker.match,
      noEdge: hasNoEdge(view),
      pullable: this.picker.pullable,
      touch,
      ...extras,
    });
  }

  /** @param {Action} second the small button @param {unknown} status @param {number} pile
   * @param {(Tile | undefined)[]} row the tiles to choose from, with any gaps
   * @param {unknown} afterRow */
  dock(second, status, pile = 0, row = this.#tiles(), afterRow = nothing) {
    const { view, me } = this.#room;
    const { tile } = this;
    const drawn = tile ? drawTile(tile.tile) : drawPile(pile);
    if (!me)
      return html`<div class="hunt watching"><div class="status"><span>${status}</span></div>${tile ? html`<div class="drawn">${drawn}</div>` : nothing}</div>`;
    const prompt = me.back_in_ms
      ? backIn(me.back_in_ms)
      : tile && html`${t("acuity-tap-pattern")} <small>${ownRules(view)}</small>`;
    const show = this.canAct ? () => this.#show() : null;
    return html`
      <div class="hand" role="group" aria-label=${t("acuity-hand")} tabindex="0" @click=${releaseFocus}>
        ${status ? html`<p class="status">${status}</p>` : nothing}
        ${row.length > 1 ? row.map((one) => (one ? this.#inHand(one) : html`<span></span>`)) : nothing}
        ${afterRow}
      </div>
      ${matchingControls(this.#room, { picker: this.picker, prompt, drawn, second, show })}`;
  }

  /** @param {MatchingView} before */
  changed(before) {
    const room = this.#room;
    const { view, me } = room;
    // A place picked for one tile must never be shown for the next.
    if (this.tile?.tile_number !== this.#chosen) this.choose(this.tile?.tile_number);
    if (view.last?.winner && view.last.tile_number !== before.last?.tile_number) {
      say(markup("acuity-matches", { ...room.person(view.last.winner) }));
      sound(view.last.winner === view.you ? "win" : "go");
    }
    const was = room.meIn(before);
    if (me && me.misses > (was?.misses ?? 0)) {
      notify(t("acuity-no-match"));
      sound("woops");
    }
    if (was?.sitting_out && this.canAct) say(t("sprint-back-in"));
  }

  /** @param {KeyboardEvent} event @param {Action} second */
  key(event, second) {
    if (event.ctrlKey || event.metaKey) return false;
    if (isRepeated(event)) return true;
    const shortcut = shortcutOf(event);
    const tiles = this.#tiles();
    if (shortcut === "second") second.act?.();
    else if (!this.canAct) return false;
    else if (isMainKey(event)) this.#show();
    else if (shortcut === "next") {
      const index = tiles.findIndex(({ tile_number }) => tile_number === this.#chosen);
      this.choose(tiles[(index + 1) % tiles.length].tile_number);
      document.querySelector(".hand [aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
    } else return this.picker.key(event);
    return true;
  }

  #show() {
    const { match } = this.picker;
    if (!match || !this.tile) return;
    this.picker.match = null;
    this.#room.send({ type: "show", tile_number: this.tile.tile_number, ...match });
  }

  /** @param {Tile} one */
  #inHand({ tile_number, tile, held }) {
    return html`<button data-instant data-tile=${tile_number} aria-pressed=${tile_number === this.tile?.tile_number} @click=${() => this.choose(tile_number)}>
      ${drawTile(tile)}${held ? html`<small>${t("acuity-held")}</small>` : nothing}
    </button>`;
  }
}

/** The loupe, the tile and both buttons, as the sprint has them too.
 * @param {Room<MatchingView | SprintView, MatchingCommand | SprintCommand>} room
 * @param {object} parts
 * @param {Picker} parts.picker
 * @param {unknown} parts.prompt shown until a place is picked
 * @param {unknown} parts.drawn
 * @param {Action} parts.second the small button
 * @param {Action["act"]} parts.show
 * @param {unknown} [parts.fuse] */
export function matchingControls(room, { picker, prompt, drawn, second, show, fuse = nothing }) {
  const waiting = unanswered(room);
  return html`<div class="hunt matching" @click=${releaseFocus}>
    ${loupe(picker, waiting ?? prompt)}
    <div class="drawn">${drawn}</div>
    <button class="button" ?disabled=${!second.act} @click=${second.act}>${second.label}</button>
    <div class="actions">
      <small>${picker.match ? (waiting ?? turnAdvice(room.view)) : nothing}</small>
      ${fuse}
      <button class="button green main" ?disabled=${!show || !picker.match} @click=${show}>${t("acuity-show")}</button>
    </div>
  </div>`;
}

/** @param {Timer} timer */
export function backIn(timer) {
  return markup("acuity-back-in", { clock: html`<time-left .timer=${timer}></time-left>` });
}
