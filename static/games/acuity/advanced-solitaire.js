// Advanced Solitaire: match the tile, or lay it beside the board.

import { t } from "../../i18n.js";
import { say } from "../../room/page/notices.js";
import { icon } from "../../room/page/widgets.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { drawBoard, drawTile } from "./board.js";
import { isHeld, isMainKey, releaseFocus, shortcutOf } from "./keys.js";
import { Matching } from "./matching.js";
import { freeSpots, nearest, samePlace, turned } from "./places.js";
import { giveUpButton, recordNote, totals } from "./record.js";
import { unanswered } from "./unanswered.js";

/**
 * @import { Play, Room, Scene } from "../../room/room.js"
 * @import { AdvancedSolitaireCommand, AdvancedSolitaireView, PlaceView } from "../../wire.js"
 * @import { Action } from "./matching.js"
 */

/** @implements {Play} */
export class AdvancedSolitaire {
  #room;
  #matching;
  #choseToLay = false;
  /** @type {PlaceView | null} */
  #spot = null;
  #quarterTurns = 0;

  /** @param {Room<AdvancedSolitaireView, AdvancedSolitaireCommand>} room */
  constructor(room) {
    this.#room = room;
    this.#matching = new Matching(room, () => {
      const { tile, tile_number } = room.view;
      return tile ? [{ tile, tile_number }] : [];
    });
  }

  /** @returns {Scene} */
  scene() {
    const room = this.#room;
    const { view } = room;
    const status = t("acuity-board-has", { n: view.board.length });
    return {
      title: html`${t("acuity-advanced")} <small>${t("acuity-face-down", { n: view.pile })}</small>`,
      describe: () => ({}),
      menu: room.me ? giveUpButton(room) : nothing,
      ...(this.#isLaying
        ? this.#laying()
        : {
            stage: this.#matching.stage(),
            dock: this.#matching.dock(this.#second(), status, view.pile),
          }),
    };
  }

  ending() {
    const { board, given_up, players } = this.#room.view;
    const sum = t("acuity-board-sum", { n: board.length, rest: given_up });
    const note = recordNote(this.#room, (best) => t("acuity-tiles", { n: best }));
    return {
      headline: given_up ? t("acuity-another-time") : t("acuity-board-of", { n: board.length }),
      body: html`${totals(this.#room, [players[0].score, given_up ? t("acuity-total-score") : t("acuity-total-board")])}
        ${given_up ? html`<p class="status">${sum}</p>` : nothing}
        <div class="last-tile">${drawBoard(board, {})}</div>${note}`,
    };
  }

  /** @param {AdvancedSolitaireView} before */
  changed(before) {
    if (this.#room.view.tile_number !== before.tile_number) {
      [this.#choseToLay, this.#spot, this.#quarterTurns] = [false, null, 0];
    }
    this.#matching.changed(before);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (!this.#isLaying) return this.#matching.key(event, this.#second());
    if (event.ctrlKey || event.metaKey) return false;
    if (isHeld(event)) return true;
    const spots = freeSpots(this.#room.view.board);
    if (isMainKey(event)) this.#lay();
    else if (shortcutOf(event) === "turn") this.#turn();
    else if (event.key.startsWith("Arrow")) {
      const step = /Left|Up/.test(event.key) ? -1 : 1;
      const index = spots.findIndex((spot) => samePlace(spot, this.#spot));
      this.#pick(spots[(index + step + spots.length) % spots.length]);
    } else return false;
    return true;
  }

  get #isLaying() {
    return !!this.#room.me && (this.#choseToLay || this.#room.view.phase === "laying");
  }

  /** @returns {Action} */
  #second() {
    return {
      label: t("acuity-pass"),
      act: this.#matching.canAct ? () => this.#chooseToLay(true) : null,
    };
  }

  #laying() {
    const { view } = this.#room;
    const spots = freeSpots(view.board);
    let tile = view.tile ?? "";
    for (let turns = 0; turns < this.#quarterTurns; turns++) tile = turned(tile, "clockwise");
    const spot = this.#spot;
    return {
      stage: drawBoard(spot ? [...view.board, { ...spot, tile }] : view.board, {
        spots,
        match: spot && { row: 2 * spot.row, column: 2 * spot.column, turn: null },
        // `nearest` works on middles one unit in from the corner, and a tile is two symbols wide.
        touch: (y, x) => this.#pick(nearest(spots, y / 2 + 0.5, x / 2 + 0.5)),
      }),
      dock: html`<div class="hand"><p class="status">${unanswered(this.#room) ?? t("acuity-tap-spot")}</p></div>
        <div class="hunt" @click=${releaseFocus}>
          <div class="status">
            ${view.phase === "laying" ? t("acuity-wrong-joins") : html`${t("acuity-joins")} <button class="button small" @click=${() => this.#chooseToLay(false)}>${t("acuity-look-again")}</button>`}
          </div>
          <div class="drawn">${drawTile(tile)}</div>
          <button class="button small" data-instant @click=${() => this.#turn()}>${icon("redo")}${t("acuity-turn")}</button>
          <div class="actions">
            <button class="button purple main" ?disabled=${!spot} @click=${() => this.#lay()}>${t("acuity-lay")}</button>
          </div>
        </div>`,
    };
  }

  /** @param {boolean} lay */
  #chooseToLay(lay) {
    this.#choseToLay = lay;
    this.#room.redraw();
  }

  /** @param {PlaceView | undefined} spot */
  #pick(spot) {
    if (!spot || samePlace(spot, this.#spot)) return;
    this.#spot = spot;
    say(t("acuity-spot", { row: spot.row + 1, column: spot.column + 1 }));
    this.#room.redraw();
  }

  #turn() {
    this.#quarterTurns = (this.#quarterTurns + 1) % 4;
    this.#room.redraw();
  }

  #lay() {
    if (!this.#spot || this.#room.pending("lay").length) return;
    const { tile_number } = this.#room.view;
    this.#room.send({
      type: "lay",
      tile_number,
      ...this.#spot,
      quarter_turns: this.#quarterTurns,
    });
  }
}
