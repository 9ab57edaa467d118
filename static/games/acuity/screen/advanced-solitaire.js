// Advanced Solitaire: a board that grows by each tile that is not matched.

import { t } from "../../../i18n.js";
import { sound } from "../../../screen/sounds.js";
import { confetti, countdown } from "../../../screen/widgets.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { titleOf } from "../../catalog.js";
import { drawBoard, drawTile } from "../board.js";
import { freeSpots, samePlace } from "../places.js";
import { totals } from "../record.js";
import { Moment } from "./moment.js";
import { OpenBoard } from "./open-board.js";
import { stage } from "./stage.js";

/**
 * @import { Room } from "../../../room/room.js"
 * @import { Show } from "../../../screen/shows.js"
 * @import { AdvancedSolitaireView, LaidTile } from "../../../wire.js"
 */

const LAID_MS = 2000;

/** @implements {Show} */
export class AdvancedSolitaireShow {
  #room;
  #openBoard;
  /** @type {Moment<LaidTile> | undefined} */
  #laid;

  /** @param {Room<AdvancedSolitaireView>} room */
  constructor(room) {
    this.#room = room;
    this.#openBoard = new OpenBoard(room);
  }

  scene() {
    const { view } = this.#room;
    const body =
      view.phase === "countdown"
        ? countdown(view.ends_in_ms, t("acuity-ready"), t("acuity-find-each"))
        : this.#growing();
    return { title: titleOf(view), body };
  }

  lastMoment() {
    return this.#openBoard.matched ? this.scene() : null;
  }

  ending() {
    const { board, given_up, summary } = this.#room.view;
    const sum = t("acuity-board-sum", { n: board.length, rest: given_up });
    const best = html`<b class="gain">${t("acuity-new-best")}</b>`;
    return {
      headline: given_up ? t("acuity-another-time") : t("acuity-board-of", { n: board.length }),
      body: html`<div class="acuity-ending with-board">
        <div class="tabletop">${drawBoard(board, {})}</div>
        ${this.#totals()}
        <p>${summary?.record?.is_new ? best : nothing} ${given_up ? sum : nothing}</p>
        ${given_up ? nothing : confetti()}
      </div>`,
    };
  }

  /** @param {AdvancedSolitaireView} before */
  changed(before) {
    const { board, tile_number } = this.#room.view;
    const laid = board.find((one) => !before.board.some((old) => samePlace(one, old)));
    if (laid) sound("splash");
    if (tile_number !== before.tile_number) this.#laid = laid && new Moment(laid, LAID_MS);
    this.#openBoard.changed(before);
  }

  #totals() {
    return totals(this.#room, [this.#room.view.board.length, t("acuity-total-board")]);
  }

  #growing() {
    const { view } = this.#room;
    const { board, tile, tile_number, pile, last, phase } = view;
    const laid = this.#laid?.news;
    const news = this.#openBoard.story(t("acuity-tv-must-lay"));
    const lull =
      phase === "laying"
        ? { words: t("acuity-tv-lay-it"), note: t("acuity-wrong-joins") }
        : { words: t("acuity-tv-find"), note: t("acuity-board-has", { n: board.length }) };
    const story = laid ? { ...lull, words: t("acuity-tv-grows") } : (news ?? lull);
    return stage({
      board: this.#openBoard.board({
        spots: freeSpots(board),
        match: laid && { row: 2 * laid.row, column: 2 * laid.column, turn: null },
      }),
      story,
      tiles: html`<div data-glide="drawn ${tile_number}">${drawTile(tile ?? last?.tile ?? "")}</div>`,
      pile,
      below: this.#totals(),
    });
  }
}
