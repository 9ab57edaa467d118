// The Race Game: a lane for each racer, whose hand stays private until they declare it.

import { avatar } from "../../../avatar.js";
import { t } from "../../../i18n.js";
import { markup, verbatim } from "../../../markup.js";
import { sound } from "../../../screen/sounds.js";
import { timeline } from "../../../screen/timeline.js";
import { countdown } from "../../../screen/widgets.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { titleOf } from "../../catalog.js";
import { IDLE_WARNING_MS } from "../game.js";
import { OpenBoard } from "./open-board.js";
import { moodOf } from "./scores.js";
import { tally, tileSpread } from "./spread.js";
import { playerOf, stage } from "./stage.js";
import { suspense } from "./suspense.js";

/**
 * @import { Room } from "../../../room/room.js"
 * @import { Show } from "../../../screen/shows.js"
 * @import { DeclarationView, RacePlayer, RaceView } from "../../../wire.js"
 * @import { Box } from "./spread.js"
 * @import { Stage, Story } from "./stage.js"
 */

const DECLARED_TILES = { width: 26.4, height: 15.2 };
const LANES_HEIGHT = 21;
/** With more racers, a tally goes beside its name and not under it. */
const MOST_IN_WIDE_LANES = 4;
const WHY_IT_ENDED_MS = 3500;
const TOLD_ENDINGS = ["declared", "stuck", "time"];

/** @implements {Show} */
export class RaceShow {
  #room;
  #openBoard;
  #sawPlay;
  /** The latest, which the view forgets once it is settled. @type {DeclarationView | undefined} */
  #declaration;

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
    const news = this.#openBoard.matched && this.#news();
    const body = news ? this.#racing(news) : this.#endedByItself();
    return body ? { title: titleOf(view), body } : null;
  }

  /** @param {RacePlayer} racer */
  rankNote({ id, beaten }) {
    const { ending, winner } = this.#room.view;
    if (beaten) return t("acuity-is-beaten");
    return ending === "declared" && id === winner ? t("acuity-tv-declared") : "";
  }

  /** @param {RaceView} before */
  changed(before) {
    const { declaration } = this.#room.view;
    this.#openBoard.changed(before);
    if (declaration && !before.declaration) sound("challenge");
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
    const wasDeclared = this.#declaration?.tiles.some(
      (one) => one.tile_number === last?.tile_number,
    );
    const beaten = wasDeclared && this.#declaration?.by;
    const n = players.find(({ id }) => id === last?.winner)?.tiles_left ?? 0;
    const note = beaten
      ? markup("acuity-tv-beaten", { name: room.name(beaten) })
      : t("acuity-tv-hand-left", { n });
    return { ...story, note };
  }

  #endedByItself() {
    const room = this.#room;
    const { ending, winner } = room.view;
    if (!this.#sawPlay || !TOLD_ENDINGS.includes(ending ?? "")) return undefined;
    if (timeline("why the race ended").hasReached(WHY_IT_ENDED_MS)) return undefined;
    if (ending !== "declared" || !this.#declaration)
      return this.#racing({
        words: t("acuity-tv-race-over"),
        note: markup(`acuity-race-end-${ending}`, { ...room.person(winner) }),
      });
    const { tiles } = this.#declaration;
    const words = markup("acuity-tv-wins-race", { name: room.name(winner) });
    return stage({
      board: this.#openBoard.board(),
      story: {
        about: playerOf(room, winner),
        words,
        note: t("acuity-tv-unfound", { n: tiles.length }),
      },
      tiles: tileSpread(tiles, DECLARED_TILES),
    });
  }

  /** @param {Story} story */
  #racing(story) {
    const racers = this.#room.view.players
      .filter(({ left }) => !left)
      .sort((a, b) => a.rank - b.rank);
    const height = LANES_HEIGHT / racers.length;
    const isWide = racers.length <= MOST_IN_WIDE_LANES;
    const box = isWide
      ? { width: 27, height: 0.62 * height - 0.6 }
      : { width: 12.5, height: height - 0.6 };
    const below = html`<ol class="lanes ${isWide ? "wide" : ""}" .style=${`--lane: ${height}rem`}>
      ${racers.map((racer) => lane(racer, racer.id === story.about?.id, box))}
    </ol>`;
    return stage({ board: this.#openBoard.board(), story, below });
  }

  /** @param {DeclarationView} declaration @returns {Stage} */
  #declared(declaration) {
    this.#declaration = declaration;
    const { by, tiles, ends_in_ms } = declaration;
    const room = this.#room;
    const about = playerOf(room, by);
    const { clock, edge } = suspense(ends_in_ms, about?.color ?? "red");
    const news = this.#news();
    const words = markup("acuity-tv-declares", { name: room.name(by) });
    const note = t("acuity-tv-match-declared", { n: tiles.length });
    return {
      board: this.#openBoard.board(),
      story: news?.isWoops ? news : { about, words, note },
      tiles: tileSpread(tiles, DECLARED_TILES),
      clock,
      edge,
    };
  }
}

/** @param {RacePlayer} racer @param {boolean} isLit @param {Box} box for their tally */
function lane(racer, isLit, box) {
  const note = (racer.beaten && t("acuity-is-beaten")) || (racer.sitting_out && t("acuity-is-out"));
  return html`<li class="${racer.color} ${racer.beaten ? "out" : (moodOf(racer, isLit) ?? "")}" data-glide="lane ${racer.id}">
    <p>${avatar(racer)}${verbatim(racer.name)}${note ? html`<small>${note}</small>` : nothing}</p>
    <div role="img" aria-label=${t("acuity-to-go", { n: racer.tiles_left })}>${tally([racer], racer.tiles_left, box)}</div>
  </li>`;
}
