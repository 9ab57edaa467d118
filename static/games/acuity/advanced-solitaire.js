// Advanced Solitaire: match the tile, or lay it beside the board.

import { say } from "../../room/notices.js";
import { icon, plural } from "../../room/widgets.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { drawBoard, drawTile } from "./board.js";
import { isHeld, isMainKey, releaseFocus } from "./keys.js";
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
    const status = `The board has ${plural(view.board.length, "tile")}. Keep it small.`;
    return {
      title: html`Advanced <small>${plural(view.pile, "tile")} face down</small>`,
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
    const sum = `${plural(board.length, "tile")} on the board, and ${given_up} given up on.`;
    const note = recordNote(this.#room, (best) => plural(best, "tile"));
    return {
      headline: given_up ? "Another time" : `A board of ${plural(board.length, "tile")}`,
      body: html`${totals(this.#room, [players[0].score, given_up ? "score" : "on the board"])}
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
    if (isHeld(event)) return true;
    const spots = freeSpots(this.#room.view.board);
    if (isMainKey(event)) this.#lay();
    else if (event.key.toLowerCase() === "t") this.#turn();
    else if (event.key.startsWith("Arrow")) {
      const step = /Left|Up/.test(event.key) ? -1 : 1;
      this.#pick(
        spots.at((spots.findIndex((spot) => samePlace(spot, this.#spot)) + step) % spots.length),
      );
    } else return false;
    return true;
  }

  get #isLaying() {
    return !!this.#room.me && (this.#choseToLay || this.#room.view.phase === "laying");
  }

  /** @returns {Action} */
  #second() {
    return { label: "No match", act: this.#matching.canAct ? () => this.#chooseToLay(true) : null };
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
      dock: html`<div class="hand"><p class="status">${unanswered(this.#room) ?? "Tap a free spot for this tile."}</p></div>
        <div class="hunt" @click=${releaseFocus}>
          <div class="status">
            ${view.phase === "laying" ? "A wrong match joins the board." : html`No match? Then it joins the board. <button class="button small" @click=${() => this.#chooseToLay(false)}>Look again</button>`}
          </div>
          <div class="drawn">${drawTile(tile)}</div>
          <button class="button small" data-instant @click=${() => this.#turn()}>${icon("redo")}Turn</button>
          <div class="actions">
            <button class="button purple main" ?disabled=${!spot} @click=${() => this.#lay()}>Lay it</button>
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
    say(`Tile row ${spot.row + 1}, column ${spot.column + 1}`);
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
