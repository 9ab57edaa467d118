// Solitaire and the Cooperative Game: one pile against the clock, and the tiles set aside.

import { t } from "../../../i18n.js";
import { markup, verbatim } from "../../../markup.js";
import { minutes } from "../../../room/timer.js";
import { sound } from "../../../screen/sounds.js";
import { timeline } from "../../../screen/timeline.js";
import { confetti, countdown } from "../../../screen/widgets.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { titleOf } from "../../catalog.js";
import { drawPile, drawTile } from "../board.js";
import { totals } from "../record.js";
import { OpenBoard } from "./open-board.js";
import { crowd, scores } from "./scores.js";
import { spread, stage } from "./stage.js";
import { suspense } from "./suspense.js";

/**
 * @import { Room } from "../../../room/room.js"
 * @import { Show } from "../../../screen/shows.js"
 * @import { SolitaireView } from "../../../wire.js"
 * @import { Story } from "./stage.js"
 */

const LAST_STRETCH_MS = 30_000;
const ASIDE_TILES = { width: 28.4, height: 6.6 };
const LAST_TILES = { width: 26.4, height: 12.6 };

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
    if (!this.#openBoard.endsOnAMatch) return null;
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
    const { view } = this.#room;
    const { tile, tile_number, aside, pile, last } = view;
    const price = this.#isAlone ? t("acuity-tv-adds-time") : t("acuity-tv-sits-out-briefly");
    const lull = tile
      ? { words: t("acuity-tv-find") }
      : { words: t("acuity-tv-find-these", { n: aside.length }) };
    /** @type {Story} */
    const story = {
      note: t("acuity-left", { n: this.#left }),
      ...(this.#openBoard.story(price) ?? lull),
    };
    const tension = this.#lastStretch();
    const rest = pile && !story.about ? html`<div class="pile">${drawPile(pile)}</div>` : undefined;
    const parts = {
      board: this.#openBoard.board(),
      story,
      beside: tension?.clock ?? rest,
      edge: tension?.edge,
    };
    if (view.phase === "finished" && last)
      return stage({
        ...parts,
        story: { ...story, badge: undefined },
        tiles: drawTile(last.tile),
        below: this.#progress(),
      });
    if (!tile) return stage({ ...parts, tiles: spread(aside, LAST_TILES) });
    const tiles = html`<div data-glide="drawn ${tile_number}">${drawTile(tile)}</div>`;
    return stage({ ...parts, tiles, below: this.#progress() });
  }

  #lastStretch() {
    const clock = this.#room.view.ends_in_ms;
    if (!clock) return undefined;
    const stretch = timeline(`last stretch ${clock.endsAt}`, clock.endsAt - LAST_STRETCH_MS);
    return stretch.hasReached(0) ? suspense(clock, "red") : undefined;
  }

  /** The tiles set aside can still be matched, and so come before any figures. */
  #progress() {
    const { aside, players } = this.#room.view;
    if (aside.length)
      return html`<div class="set-aside">
        <h3>${t("acuity-tv-aside")}</h3>${spread(aside, ASIDE_TILES)}${crowd(this.#team)}
      </div>`;
    if (this.#isAlone)
      return totals(this.#room, [this.#left, t("acuity-on-pile", { n: this.#left })]);
    return scores(players, [this.#openBoard.matched?.winner]);
  }
}
