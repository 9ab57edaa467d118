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
  /** @type {Moment<{tileNumber?: number, missedBy?: string}> | undefined} */
  #latest;
  /** The last tile that was settled as this screen last drew play, if it ever did.
   * @type {number | null | undefined} */
  #lastInPlay;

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
      this.#latest = new Moment({ tileNumber: last.tile_number }, NEWS_MS);
      sound("right");
    } else if (missed) {
      this.#latest = new Moment({ missedBy: missed.id }, NEWS_MS);
      sound("woops");
    }
    this.#room.redraw();
  }

  /** The match that is news just now. One that ends the game stays a little longer, and is asked
   * for before `changed` has heard of it. */
  get matched() {
    const { last, phase } = this.#room.view;
    if (!last?.match) return undefined;
    const isNews =
      phase === "finished"
        ? this.#lastInPlay !== undefined &&
          this.#lastInPlay !== last.tile_number &&
          !timeline("last match").hasReached(LAST_MATCH_MS)
        : this.#latest?.news?.tileNumber === last.tile_number;
    return isNews ? last : undefined;
  }

  /** Nothing is veiled while the others are still looking. @param {Drawing} [more] */
  board(more = {}) {
    const { board, last, phase } = this.#room.view;
    const isOver = phase === "finished";
    if (!isOver) this.#lastInPlay = last?.tile_number ?? null;
    const match = this.matched?.match;
    if (!match) return drawBoard(board, more);
    // The view has the board as the turn left it, and the drawing makes that turn itself.
    const { turn } = match;
    const unturned = afterTurn(board, turn && { ...turn, direction: UNDO[turn.direction] });
    return drawBoard(unturned, { ...more, match, as: "found", focus: isOver ? [match] : [] });
  }

  /** @param {unknown} price what a wrong match costs in this variation @returns {Story | undefined} */
  story(price) {
    const room = this.#room;
    const { matched } = this;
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
