// Solitaire and the Cooperative Game: one pile against the clock, and the tiles set aside.

import { t } from "../../../i18n.js";
import { markup, verbatim } from "../../../markup.js";
import { minutes } from "../../../room/socket/timer.js";
import { sound } from "../../../screen/sounds.js";
import { timeline } from "../../../screen/timeline.js";
import { confetti, countdown } from "../../../screen/widgets.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { titleOf } from "../../catalog.js";
import { drawTile } from "../board.js";
import { totals } from "../record.js";
import { OpenBoard } from "./open-board.js";
import { crowd } from "./scores.js";
import { tally, tileSpread } from "./spread.js";
import { stage } from "./stage.js";
import { suspense } from "./suspense.js";

/**
 * @import { Room } from "../../../room/room.js"
 * @import { Show } from "../../../screen/shows.js"
 * @import { SolitaireView } from "../../../wire.js"
 * @import { Box } from "./spread.js"
 */

const LAST_STRETCH_MS = 30_000;
const UNDER_THE_TILE = { width: 28.4, height: 6.4 };
const UNDER_THE_STRIP = { width: 28.4, height: 16.4 };

/** @implements {Show} */
export class SolitaireShow {
  #room;
  #openBoard;

  /** @param {Room<SolitaireView>} room */
  constructor(room) {
    this.#room = room;
    this.#openBoard = new OpenBoard(room);
  }

  scene() {
    const { view } = this.#room;
    const title = titleOf(view);
    if (view.phase === "countdown")
      return { title, body: countdown(view.ends_in_ms, t("acuity-ready"), t("acuity-find-each")) };
    return { title, clock: view.ends_in_ms ?? view.running_ms, body: this.#clearing() };
  }

  lastMoment() {
    if (!this.#openBoard.matched) return null;
    return { title: titleOf(this.#room.view), body: this.#clearing() };
  }

  ending() {
    const { ending, took_ms, added_ms, summary } = this.#room.view;
    const time = verbatim(minutes((took_ms ?? 0) / 1000));
    const isCleared = ending === "all-matched" || ending === "stuck";
    const unfinished = ending === "time" ? t("acuity-time-up") : t("acuity-another-time");
    const left =
      ending === "stuck"
        ? t("acuity-stuck", { n: this.#left })
        : t("acuity-left", { n: this.#left });
    const added = markup("acuity-added", { time: verbatim(minutes(added_ms / 1000)) });
    return {
      headline: isCleared ? markup("acuity-cleared", { time }) : unfinished,
      body: html`<div class="acuity-ending">
        ${totals(this.#room, [time, t("acuity-total-time")])}
        <p>
          ${summary?.record?.is_new ? html`<b class="gain">${t("acuity-new-best")}</b>` : nothing}
          ${this.#left ? left : t("acuity-all-matched")} ${added_ms ? added : nothing}
        </p>
        ${crowd(this.#team)} ${isCleared ? confetti() : nothing}
      </div>`,
    };
  }

  /** @param {SolitaireView} before */
  changed(before) {
    this.#openBoard.changed(before);
    if (this.#room.view.aside.length > before.aside.length) sound("dab");
  }

  get #isAlone() {
    return this.#room.view.settings.variation === "solitaire";
  }

  get #team() {
    return this.#isAlone ? [] : this.#room.view.players.filter(({ left }) => !left);
  }

  get #left() {
    const { pile, aside, tile } = this.#room.view;
    return pile + aside.length + (tile ? 1 : 0);
  }

  #clearing() {
    const { tile, tile_number, aside, phase } = this.#room.view;
    const price = this.#isAlone ? t("acuity-tv-adds-time") : t("acuity-tv-sits-out-briefly");
    const news = this.#openBoard.story(price);
    const board = this.#openBoard.board();
    if (phase === "finished" && news)
      return stage({ board, story: news, below: this.#tally(UNDER_THE_STRIP) });
    const tension = this.#lastStretch();
    if (!tile) {
      const story = news ?? { words: t("acuity-tv-find-these", { n: aside.length }) };
      return stage({ board, story, ...tension, below: this.#aside(UNDER_THE_STRIP) });
    }
    return stage({
      board,
      story: news ?? { words: t("acuity-tv-find") },
      tiles: html`<div data-glide="drawn ${tile_number}">${drawTile(tile)}</div>`,
      pile: this.#left,
      ...tension,
      // The tiles set aside can still be matched, and so come before any tally.
      below: aside.length ? this.#aside(UNDER_THE_TILE) : this.#tally(UNDER_THE_TILE),
    });
  }

  #lastStretch() {
    const clock = this.#room.view.ends_in_ms;
    if (!clock) return undefined;
    const stretch = timeline(`last stretch ${clock.endsAt}`, clock.endsAt - LAST_STRETCH_MS);
    return stretch.hasReached(0) ? suspense(clock, "red") : undefined;
  }

  /** @param {Box} box */
  #aside(box) {
    return this.#shelf(t("acuity-tv-aside"), tileSpread(this.#room.view.aside, box));
  }

  /** @param {Box} box */
  #tally(box) {
    const { players } = this.#room.view;
    const n = players.reduce((sum, { score }) => sum + score, 0);
    const heading = t("acuity-tv-tally", { n, all: n + this.#left });
    return this.#shelf(heading, tally(players, this.#left, box));
  }

  /** @param {string} heading @param {unknown} squares */
  #shelf(heading, squares) {
    return html`<div class="shelf"><h3>${heading}</h3>${squares}${crowd(this.#team)}</div>`;
  }
}
