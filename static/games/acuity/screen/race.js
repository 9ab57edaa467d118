// The Race Game: a lane for each racer, whose hand stays private until they declare it.

import { t } from "../../../i18n.js";
import { markup } from "../../../markup.js";
import { leaderboard } from "../../../screen/leaderboard.js";
import { fly } from "../../../screen/motion.js";
import { sound } from "../../../screen/sounds.js";
import { timeline } from "../../../screen/timeline.js";
import { countdown } from "../../../screen/widgets.js";
import { html } from "../../../vendor/lit-html.js";
import { titleOf } from "../../catalog.js";
import { OpenBoard } from "./open-board.js";
import { moodOf, scoreOf } from "./scores.js";
import { playerOf, spread, stage } from "./stage.js";
import { suspense } from "./suspense.js";

/**
 * @import { Room } from "../../../room/room.js"
 * @import { Show } from "../../../screen/shows.js"
 * @import { DeclarationView, RacePlayer, RaceView } from "../../../wire.js"
 * @import { Stage, Story } from "./stage.js"
 */

const DECLARED_TILES = { width: 26.4, height: 12.6 };
/** A race in which nobody matches ends by a clock, which is shown only for its last stretch. */
const IDLE_WARNING_MS = 60_000;
const WHY_IT_ENDED_MS = 3500;
const TOLD_ENDINGS = ["declared", "stuck", "time"];

/** @implements {Show} */
export class RaceShow {
  #room;
  #openBoard;
  #sawPlay;
  /** Whose each tile is that has been declared. @type {Map<number, string>} */
  #declarers = new Map();

  /** @param {Room<RaceView>} room */
  constructor(room) {
    this.#room = room;
    this.#openBoard = new OpenBoard(room);
    this.#sawPlay = room.view.phase !== "finished";
  }

  scene() {
    const { view } = this.#room;
    const title = titleOf(view);
    if (view.phase === "countdown")
      return { title, body: countdown(view.ends_in_ms, t("acuity-ready"), t("acuity-race-who")) };
    if (view.declaration) return { title, body: stage(this.#declared(view.declaration)) };
    const clock = this.#idleClock();
    const lull = clock
      ? { words: t("acuity-tv-hurry"), note: t("acuity-tv-race-idle") }
      : { words: t("acuity-tv-race-on"), note: t("acuity-race-who") };
    return { title, clock, body: this.#racing(this.#news() ?? lull) };
  }

  lastMoment() {
    const { view } = this.#room;
    const story = this.#openBoard.endsOnAMatch ? this.#news() : this.#whyItEnded();
    return story ? { title: titleOf(view), body: this.#racing(story) } : null;
  }

  /** @param {RacePlayer} racer */
  rankNote({ id, beaten }) {
    const { ending, winner } = this.#room.view;
    if (beaten) return t("acuity-is-beaten");
    return ending === "declared" && id === winner ? t("acuity-tv-declared") : "";
  }

  /** @param {RaceView} before */
  changed(before) {
    const { declaration, last } = this.#room.view;
    this.#openBoard.changed(before);
    if (declaration && !before.declaration) sound("challenge");
    if (last && last.tile_number !== before.last?.tile_number && !before.declaration)
      fly(".acuity .prize .tiles", scoreOf(last.winner));
  }

  #idleClock() {
    const clock = this.#room.view.idle_ends_in_ms;
    if (!clock) return null;
    const warning = timeline(`idle ${clock.endsAt}`, clock.endsAt - IDLE_WARNING_MS);
    return warning.hasReached(0) ? clock : null;
  }

  /** @returns {Story | undefined} */
  #news() {
    const room = this.#room;
    const story = this.#openBoard.story(t("acuity-tv-sits-out-briefly"));
    if (!story || story.isWoops) return story;
    const { last, players } = room.view;
    const beaten = this.#declarers.get(last?.tile_number ?? 0);
    const n = players.find(({ id }) => id === last?.winner)?.tiles_left ?? 0;
    const note = beaten
      ? markup("acuity-tv-beaten", { name: room.name(beaten) })
      : t("acuity-tv-hand-left", { n });
    return { ...story, note };
  }

  /** For an ending that no match brought about. @returns {Story | undefined} */
  #whyItEnded() {
    const room = this.#room;
    const { ending, winner } = room.view;
    if (!this.#sawPlay || !TOLD_ENDINGS.includes(ending ?? "")) return undefined;
    if (timeline("why the race ended").hasReached(WHY_IT_ENDED_MS)) return undefined;
    const note = markup(`acuity-race-end-${ending}`, { ...room.person(winner) });
    return { about: playerOf(room, winner), words: t("acuity-tv-race-over"), note };
  }

  /** @param {Story} story */
  #racing(story) {
    const racers = this.#room.view.players.filter(({ left }) => !left);
    const rows = [...racers]
      .sort((a, b) => a.rank - b.rank)
      .map((racer) => ({
        player: racer,
        filled: racer.score / (racer.score + racer.tiles_left),
        figure: html`${racer.score}<small>/${racer.score + racer.tiles_left}</small>`,
        note: (racer.beaten && t("acuity-is-beaten")) || (racer.sitting_out && t("acuity-is-out")),
        mood: racer.beaten
          ? /** @type {const} */ ("out")
          : moodOf(racer, racer.id === story.about?.id),
      }));
    const below = leaderboard("race", rows, { perColumn: rows.length });
    return stage({ board: this.#openBoard.board(), story, below });
  }

  /** @param {DeclarationView} declaration @returns {Stage} */
  #declared({ by, tiles, ends_in_ms }) {
    const room = this.#room;
    const about = playerOf(room, by);
    for (const { tile_number } of tiles) this.#declarers.set(tile_number, by);
    const { clock, edge } = suspense(ends_in_ms, about?.color ?? "red");
    const news = this.#news();
    const words = markup("acuity-tv-declares", { name: room.name(by) });
    const note = t("acuity-tv-match-declared", { n: tiles.length });
    return {
      board: this.#openBoard.board(),
      story: news?.isWoops ? news : { about, words, note },
      tiles: spread(tiles, DECLARED_TILES),
      beside: clock,
      edge,
    };
  }
}
