// The standard game and the Point Game: the flip, calls, Woopses and Challenges.

import { t } from "../../../i18n.js";
import { joinedMarkup, markup } from "../../../markup.js";
import { sound } from "../../../screen/sounds.js";
import { countdown } from "../../../screen/widgets.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { titleOf } from "../../catalog.js";
import { drawBoard, drawPile, drawTile } from "../board.js";
import { placesIn } from "../places.js";
import { Moment } from "./moment.js";
import { scores } from "./scores.js";
import { bigClock, playerOf, stage } from "./stage.js";
import { suspense } from "./suspense.js";
import { TileWin } from "./tile-win.js";

/**
 * @import { Room } from "../../../room/room.js"
 * @import { Scene, Show } from "../../../screen/shows.js"
 * @import { AreaView, StandardView, WoopsView } from "../../../wire.js"
 * @import { Stage, Story } from "./stage.js"
 */

const WOOPS_MS = 2500;
const LAST_TILE_MS = 4500;
/** How long a round's last tile stays, before the next round's board is laid. */
const ROUND_END_MS = 2800;
const MOST_NAMED_OUT = 2;

/** @implements {Show} */
export class StandardShow {
  #room;
  /** @type {Moment<WoopsView> | undefined} */
  #woops;
  /** The tile that this screen last saw in play. @type {number | undefined} */
  #tileNumber;

  /** @param {Room<StandardView>} room */
  constructor(room) {
    this.#room = room;
  }

  scene() {
    const { view } = this.#room;
    this.#tileNumber = view.tile_number;
    if (view.phase === "countdown")
      return this.#titled(countdown(view.ends_in_ms, t("acuity-ready"), t("acuity-find-each")));
    return view.phase === "looking" ? this.#titled(stage(this.#hunt())) : this.#betweenTiles();
  }

  /** Only for a tile that has just been won before this screen's eyes. */
  lastMoment() {
    const { last } = this.#room.view;
    if (!last || last.tile_number !== this.#tileNumber) return null;
    const win = new TileWin(this.#room, last);
    return win.line.hasReached(LAST_TILE_MS)
      ? null
      : this.#titled(stage(win.stage(this.#woops?.news)));
  }

  /** @param {StandardView} before */
  changed(before) {
    const { view } = this.#room;
    const isSameTile = view.tile_number === before.tile_number;
    if (view.tile && !(isSameTile && before.tile)) sound("go");
    if (view.floor && view.floor !== before.floor) sound("call");
    if (view.challenge && !before.challenge) sound("challenge");
    if (view.snatch && !before.snatch) sound("announce");
    if ((view.snatch?.misses.length ?? 0) > (before.snatch?.misses.length ?? 0)) sound("splash");
    const woopses = isSameTile ? view.woopses : view.last_woopses;
    const woops = woopses.slice(before.woopses.length).pop();
    if (woops) sound("woops");
    if (!woops && isSameTile && view.phase === before.phase) return;
    this.#woops = woops && new Moment(woops, WOOPS_MS);
    this.#room.redraw();
  }

  /** @param {unknown} body @param {number} round @returns {Scene} */
  #titled(body, round = this.#room.view.round) {
    const { view } = this.#room;
    const { rounds } = view;
    const small =
      rounds > 1 ? html`<small>${t("acuity-round", { round, rounds })}</small>` : nothing;
    return { title: html`${titleOf(view)} ${small}`, body };
  }

  #betweenTiles() {
    const room = this.#room;
    const { last, round, rounds, tile_number, flipper, wait_ends_in_ms: wait } = room.view;
    // After a round that the host cut short, the last tile to be won is old news.
    if (last && last.tile_number === tile_number - 1) {
      const win = new TileWin(room, last);
      const isOver = (last.round < round || wait?.left) && win.line.hasReached(ROUND_END_MS);
      if (!isOver) return this.#titled(stage(win.stage(this.#woops?.news)), last.round);
    }
    const note = markup("acuity-tv-flips", { name: room.name(flipper) });
    const words = rounds > 1 ? t("acuity-round", { round, rounds }) : t("acuity-ready");
    const story = wait?.left
      ? { words: t("acuity-tv-hold-on"), note: t("acuity-waiting") }
      : { words, note };
    const clock = room.view.ends_in_ms;
    return this.#titled(
      stage({
        board: drawBoard(room.view.board, {}),
        story,
        tiles: drawPile(room.view.pile),
        clock: clock && bigClock(clock),
        below: scores(room.view.players, [flipper]),
      }),
    );
  }

  /** @returns {Stage} */
  #hunt() {
    const { view } = this.#room;
    const { challenge, snatch, tile, pile } = view;
    const story = this.#story();
    const challenger = playerOf(this.#room, challenge?.by ?? null);
    const tension = challenge && suspense(challenge.ends_in_ms, challenger?.color ?? "red");
    const helpClock = snatch?.ends_in_ms ?? view.head_start_ends_in_ms ?? view.count_ends_in_ms;
    const clock = helpClock ? bigClock(helpClock) : tension?.clock;
    return {
      board: drawBoard(view.board, { focus: snatch ? placesIn(snatch.area) : undefined }),
      story,
      tiles: tile ? drawTile(tile, "face-up") : drawPile(pile + 1),
      clock,
      pile,
      below: scores(view.players, [view.floor, challenge?.by]),
      edge: tension?.edge,
    };
  }

  /** @returns {Story} */
  #story() {
    const room = this.#room;
    const { floor, challenge, snatch, head_starts, pile } = room.view;
    const woops = this.#woops?.news;
    const woopsNote =
      woops && markup("acuity-tv-woops-why", { name: room.name(woops.player), why: woops.why });
    if (floor) {
      const [about, name] = [playerOf(room, floor), room.name(floor)];
      return snatch
        ? { about, words: markup("acuity-tv-found", { name }), note: t("acuity-tv-snatch") }
        : { about, words: markup("acuity-tv-sees-it", { name }), note: woopsNote };
    }
    if (woops) {
      const about = playerOf(room, woops.player);
      return { about, words: t("acuity-tv-woops"), note: woopsNote, isWoops: true };
    }
    if (challenge)
      return {
        about: playerOf(room, challenge.by),
        words: markup("acuity-tv-challenges", { name: room.name(challenge.by) }),
        note: t("acuity-tv-prove-wrong"),
      };
    if (head_starts.includes("early-look"))
      return { words: t("acuity-tv-no-peeking"), note: t("acuity-early-look") };
    if (head_starts.length)
      return { words: t("acuity-tv-find"), note: t("acuity-tv-younger-first") };
    return {
      words: pile ? t("acuity-tv-find") : t("acuity-tv-last-tile"),
      note: this.#whoSitsOut() ?? this.#withdrawnCall(),
    };
  }

  /** Otherwise the caller would seem to vanish for no reason. */
  #withdrawnCall() {
    const [player] = this.#room.view.withdrawn.slice(-1);
    return player && markup("acuity-tv-withdrawn", { name: this.#room.name(player) });
  }

  #whoSitsOut() {
    const room = this.#room;
    const out = room.view.players.filter(({ sitting_out }) => sitting_out);
    if (!out.length) return undefined;
    if (out.length > MOST_NAMED_OUT) return t("acuity-tv-many-out", { n: out.length });
    const names = joinedMarkup(out.map(({ id }) => room.name(id)));
    return markup("acuity-tv-out", { names, n: out.length });
  }
}
