// The sprint: finders pop in while a tile is hunted, and only its end shows where they found it.

import { t } from "../../../i18n.js";
import { markup } from "../../../markup.js";
import { sound } from "../../../screen/sounds.js";
import { timeline } from "../../../screen/timeline.js";
import { confetti, countdown, everySecond } from "../../../screen/widgets.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { titleOf } from "../../catalog.js";
import { drawBoard, drawPile, drawTile } from "../board.js";
import { finders, isAlone, soloResult, stillLooking, tileOfPile } from "../sprint-finds.js";
import { MOST_ROWS } from "./scores.js";
import { tally } from "./spread.js";
import { SprintReveal, standings } from "./sprint-reveal.js";
import { bigClock, stage } from "./stage.js";

/**
 * @import { Room } from "../../../room/room.js"
 * @import { Timer } from "../../../room/socket/timer.js"
 * @import { Show } from "../../../screen/shows.js"
 * @import { SprintView } from "../../../wire.js"
 * @import { Stage, Story } from "./stage.js"
 */

const HURRY_S = 5;
const UNDER_THE_SPOTLIGHT = { width: 28.4, height: 8.6 };

/** @implements {Show} */
export class SprintShow {
  #room;

  /** @param {Room<SprintView>} room */
  constructor(room) {
    this.#room = room;
  }

  scene() {
    const { view } = this.#room;
    if (view.phase === "countdown") {
      const body = countdown(view.ends_in_ms, t("acuity-ready"), t("sprint-tv-all-play"));
      return { title: titleOf(view), body };
    }
    const parts = view.last ? new SprintReveal(this.#room, view.last).stage() : this.#hunt();
    return { title: html`${titleOf(view)} <small>${tileOfPile(view)}</small>`, body: stage(parts) };
  }

  /** Only someone who plays alone has a time in place of a ranking. */
  get ending() {
    return isAlone(this.#room.view) ? () => this.#soloEnding() : undefined;
  }

  /** @param {SprintView} before */
  changed(before) {
    const { view } = this.#room;
    if (view.phase !== "looking") return;
    const isSameTile = before.phase === "looking" && view.tile_number === before.tile_number;
    const had = isSameTile ? finders(before).length : 0;
    if (view.tile && !(isSameTile && before.tile)) sound("go");
    if (finders(view).length > had) sound(had ? "dab" : "right");
  }

  /** The wait for the first tile too. @returns {Stage} */
  #hunt() {
    const { view } = this.#room;
    const { tile, phase } = view;
    const clock = view.early_look_ends_in_ms ?? view.ends_in_ms;
    const isCrowd = view.players.length > MOST_ROWS;
    return {
      board: drawBoard(view.board, {}),
      story: this.#story(),
      tiles: tile ? drawTile(tile, "face-up") : drawPile(view.pile + Number(phase === "looking")),
      clock: clock && (tile ? tileClock(clock) : bigClock(clock)),
      below: isCrowd && tile ? this.#tally() : standings(view, false),
    };
  }

  /** The spotlight stays on the first finder, since a crowd's would make its color flash.
   * @returns {Story} */
  #story() {
    const room = this.#room;
    const { view } = room;
    if (view.phase !== "looking") return { words: t("acuity-ready"), note: t("acuity-find-each") };
    if (!view.tile) return { words: t("acuity-tv-no-peeking"), note: t("acuity-early-look") };
    const [first] = finders(view);
    const note = isAlone(view) ? "" : t("sprint-tv-worth", { n: view.worth ?? 0 });
    if (!first) return { words: view.pile ? t("acuity-tv-find") : t("acuity-tv-last-tile"), note };
    return { about: first, words: markup("acuity-tv-found", { name: room.name(first.id) }), note };
  }

  /** A square for everyone who has found it, or may yet. */
  #tally() {
    const room = this.#room;
    const found = finders(room.view);
    const looking = stillLooking(room.view).length;
    const [latest] = found.slice(1).slice(-1);
    const heading = latest
      ? markup("sprint-tv-latest", { name: room.name(latest.id), n: found.length })
      : t("sprint-still-looking", { n: looking });
    const squares = found.map((player) => ({ ...player, score: 1 }));
    // Those who pass keep their square, so that the others' do not change size.
    const rest = room.view.players.filter((one) => !one.found && !one.left).length;
    return html`<div class="shelf"><h3>${heading}</h3>${tally(squares, rest, UNDER_THE_SPOTLIGHT)}</div>`;
  }

  #soloEnding() {
    const { view } = this.#room;
    const { headline, totals, isComplete } = soloResult(view);
    const isBest = view.summary?.record?.is_new;
    return {
      headline,
      body: html`<div class="acuity-ending">
        ${totals} ${isBest ? html`<p><b class="gain">${t("acuity-new-best")}</b></p>` : nothing}
        ${isComplete ? confetti() : nothing}
      </div>`,
    };
  }
}

/** It turns red and ticks as time runs out. @param {Timer} timer */
function tileClock(timer) {
  const hurry = timeline(`hurry ${timer.endsAt}`, timer.endsAt - 1000 * HURRY_S);
  if (!hurry.hasReached(0)) return bigClock(timer);
  everySecond("hurry", timer, () => sound("tick"));
  return bigClock(timer, "red");
}
