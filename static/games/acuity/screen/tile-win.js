// How a tile of the standard game was won: the turn, the match, and the flight to its winner.

import { number, signed, t } from "../../../i18n.js";
import { markup } from "../../../markup.js";
import { margin } from "../../../room/page/widgets.js";
import { fly } from "../../../screen/motion.js";
import { sound } from "../../../screen/sounds.js";
import { timeline } from "../../../screen/timeline.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { drawBoard, drawTile } from "../board.js";
import { scoreOf, scores } from "./scores.js";
import { playerOf } from "./stage.js";

/**
 * @import { Room } from "../../../room/room.js"
 * @import { OutcomeView, StandardView, WoopsView } from "../../../wire.js"
 * @import { Stage, Story } from "./stage.js"
 */

/** All of it is over within two seconds, the shortest pause that a host is offered. */
const TURNED_MS = 750;
const TAKE_OFF_MS = 800;
const AIRBORNE_MS = 900;
const LANDING_MS = 1600;
const EACH_MISSED_MS = 2000;

export class TileWin {
  #room;
  #outcome;

  /** @param {Room<StandardView>} room @param {OutcomeView} outcome */
  constructor(room, outcome) {
    this.#room = room;
    this.#outcome = outcome;
    this.line = timeline(`won ${room.view.game_number} ${outcome.tile_number}`);
  }

  /** @param {WoopsView} [woops] the one that ended a Challenge @returns {Stage} */
  stage(woops) {
    const { tile, winner, penalty_from } = this.#outcome;
    if (this.line.hasJustReached(0)) sound("reveal");
    if (this.line.hasJustReached(TAKE_OFF_MS)) {
      fly(".acuity .drawn .tiles", scoreOf(winner));
      if (penalty_from) fly(".acuity .forfeit", scoreOf(winner));
    }
    if (this.line.hasJustReached(LANDING_MS)) sound("points");
    const forfeit = html`<i class="forfeit"></i>`;
    const players = this.#players().map((player) => ({
      ...player,
      note: player.id === penalty_from && !this.line.hasReached(AIRBORNE_MS) ? forfeit : undefined,
    }));
    return {
      board: this.#board(),
      story: this.#story(woops),
      tiles: drawTile(tile),
      below: scores(players, [winner, penalty_from]),
    };
  }

  /** The scores change as the tile lands. */
  #players() {
    const { players } = this.#room.view;
    if (this.line.hasReached(LANDING_MS)) return players;
    const { winner, worth, penalty_from, penalty_worth } = this.#outcome;
    const gains = { [penalty_from ?? ""]: -penalty_worth, [winner ?? ""]: worth + penalty_worth };
    return players.map((player) => ({ ...player, score: player.score - (gains[player.id] ?? 0) }));
  }

  /** Missed matches are lit one at a time, since each may need a turn of its own. All of a tile
   * is lit while it turns. */
  #board() {
    const { board, match, missed } = this.#outcome;
    const lit =
      match ?? (missed.length ? missed[this.line.steps(EACH_MISSED_MS) % missed.length] : null);
    const turning = match?.turn && !this.line.hasReached(TURNED_MS) ? [match.turn] : [];
    const wholeTiles = turning.map(({ row, column }) => ({ row: 2 * row, column: 2 * column }));
    return drawBoard(board, {
      match: lit,
      as: "found",
      missed: missed.filter((other) => other !== lit).map((other) => ({ ...other, turn: null })),
      focus: lit ? [lit, ...wholeTiles] : [],
    });
  }

  /** @param {WoopsView} [woops] @returns {Story} */
  #story(woops) {
    const room = this.#room;
    const { winner, match, worth, penalty_worth, missed } = this.#outcome;
    const name = room.name(winner);
    const how = match ? this.#howItWasFound() : t("acuity-tv-missed", { n: missed.length });
    const slip = woops && markup("acuity-tv-woops-by", { name: room.name(woops.player) });
    return {
      about: playerOf(room, winner),
      badge: html`<b>${signed(worth + penalty_worth)}</b>`,
      words:
        match || missed.length
          ? markup("acuity-tv-wins", { name })
          : markup("acuity-tv-was-right", { name }),
      note: html`${slip ?? nothing} ${how}`,
    };
  }

  /** The most telling thing: a Challenge lost, a close call, or else how long it took. */
  #howItWasFound() {
    const room = this.#room;
    const { winner, penalty_from, close_calls, took_ms, worth } = this.#outcome;
    if (penalty_from) return markup("acuity-tv-pays", { name: room.name(penalty_from) });
    const close = close_calls.find(({ beaten_by }) => beaten_by === winner);
    if (close)
      return markup("acuity-tv-close", {
        name: room.name(close.player),
        ...margin(close.behind_ms),
      });
    const seconds = number(took_ms / 1000, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
    return t("acuity-tv-seen-in", { seconds, worth });
  }
}
