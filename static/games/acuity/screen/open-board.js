// What the variations with no calls have in common: matches and Woopses that come at any time.

import { t } from "../../../i18n.js";
import { markup } from "../../../markup.js";
import { sound } from "../../../screen/sounds.js";
import { timeline } from "../../../screen/timeline.js";
import { drawBoard, drawTile } from "../board.js";
import { afterTurn } from "../places.js";
import { Moment } from "./moment.js";
import { playerOf } from "./stage.js";

/**
 * @import { Room } from "../../../room/room.js"
 * @import { SettledTile } from "../../../wire.js"
 * @import { Drawing } from "../board.js"
 * @import { MatchingView } from "../matching.js"
 * @import { Story } from "./stage.js"
 */

const NEWS_MS = 2500;
const LAST_MATCH_MS = 3500;
const UNDO = /** @type {const} */ ({
  clockwise: "counterclockwise",
  counterclockwise: "clockwise",
});

export class OpenBoard {
  #room;
  /** @type {Moment<{matched?: SettledTile, missedBy?: string}> | undefined} */
  #latest;
  /** @type {number | undefined} The number of the last tile to be settled while play went on. */
  #settled;
  #sawPlay = false;

  /** @param {Room<MatchingView>} room */
  constructor(room) {
    this.#room = room;
  }

  /** @param {MatchingView} before */
  changed(before) {
    const { last, players, phase } = this.#room.view;
    const missed = players.find(({ id, misses }) =>
      before.players.some((was) => was.id === id && was.misses < misses),
    );
    if (phase === "looking" && before.phase === "countdown") sound("go");
    if (last?.match && last.tile_number !== before.last?.tile_number) {
      this.#latest = new Moment({ matched: last }, NEWS_MS);
      sound("right");
    } else if (missed) {
      this.#latest = new Moment({ missedBy: missed.id }, NEWS_MS);
      sound("woops");
    }
    this.#room.redraw();
  }

  /** The match that is news just now. */
  get matched() {
    const matched = this.#latest?.news?.matched;
    return matched?.tile_number === this.#room.view.last?.tile_number ? matched : undefined;
  }

  /** Whether the game is over by a match that this screen has just seen, and is still showing.
   * It is asked before `changed` has heard of that match. */
  get endsOnAMatch() {
    const { last } = this.#room.view;
    if (!this.#sawPlay || !last?.match || last.tile_number === this.#settled) return false;
    return !timeline(`last match ${last.tile_number}`).hasReached(LAST_MATCH_MS);
  }

  /** Nothing is veiled, since the others are still looking. @param {Drawing} [more] */
  board(more = {}) {
    const { view } = this.#room;
    const isOver = view.phase === "finished";
    if (!isOver) [this.#sawPlay, this.#settled] = [true, view.last?.tile_number];
    const match = (isOver ? view.last : this.matched)?.match;
    if (!match) return drawBoard(view.board, more);
    // The view has the board as the turn left it, and the drawing makes that turn itself.
    const { turn } = match;
    const unturned = afterTurn(view.board, turn && { ...turn, direction: UNDO[turn.direction] });
    return drawBoard(unturned, { ...more, match, as: "found", focus: isOver ? [match] : [] });
  }

  /** @param {unknown} price what a wrong match costs in this variation @returns {Story | undefined} */
  story(price) {
    const room = this.#room;
    const matched = room.view.phase === "finished" ? room.view.last : this.matched;
    if (matched)
      return {
        about: playerOf(room, matched.winner),
        words: markup("acuity-tv-matches", { name: room.name(matched.winner) }),
        badge: drawTile(matched.tile),
      };
    const missedBy = this.#latest?.news?.missedBy;
    if (!missedBy) return undefined;
    const note = [
      markup("acuity-tv-woops-why", { name: room.name(missedBy), why: "no-match" }),
      " ",
      price,
    ];
    return { about: playerOf(room, missedBy), words: t("acuity-tv-woops"), note, isWoops: true };
  }
}
