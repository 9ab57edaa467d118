// The end of a sprint's tile: the matches light up, points fly, and the standings change places.

import { signed, t } from "../../../i18n.js";
import { markup } from "../../../markup.js";
import { fly } from "../../../screen/motion.js";
import { sound } from "../../../screen/sounds.js";
import { timeline } from "../../../screen/timeline.js";
import { html } from "../../../vendor/lit-html.js";
import { drawTile } from "../board.js";
import { figures } from "../record.js";
import {
  closeRace,
  drawFinds,
  duration,
  inSeconds,
  isAlone,
  matchesToShow,
  runningTotal,
  scoreBeforeTile,
} from "../sprint-finds.js";
import { scoreOf, scores } from "./scores.js";
import { playerOf } from "./stage.js";

/**
 * @import { Room } from "../../../room/room.js"
 * @import { HuntView, SprintPlayer, SprintView } from "../../../wire.js"
 * @import { Stage, Story } from "./stage.js"
 */

/** Points take off a third of the way through the pause, but no later than this. */
const LATEST_TAKE_OFF_MS = 2000;
const FLIGHT_MS = 800;
const EACH_MATCH_MS = 2000;

export class SprintReveal {
  #room;
  #hunt;
  #line;

  /** @param {Room<SprintView>} room @param {HuntView} hunt */
  constructor(room, hunt) {
    this.#room = room;
    this.#hunt = hunt;
    this.#line = timeline(`reveal ${room.view.game_number} ${hunt.tile_number}`);
  }

  /** @returns {Stage} */
  stage() {
    const [room, hunt, line] = [this.#room, this.#hunt, this.#line];
    const takeOff = Math.min(LATEST_TAKE_OFF_MS, (1000 * room.view.settings.pause_s) / 3);
    const landing = takeOff + FLIGHT_MS;
    if (line.hasJustReached(0)) sound(hunt.finds.length ? "reveal" : "splash");
    if (line.hasJustReached(takeOff)) {
      for (const { player } of hunt.finds)
        fly(`.acuity [data-player="${player}"] .earned`, scoreOf(player));
    }
    if (line.hasJustReached(landing) && hunt.finds.length) sound("points");
    const matches = matchesToShow(hunt);
    return {
      board: drawFinds(room, hunt, matches[line.steps(EACH_MATCH_MS) % matches.length]),
      story: this.#story(),
      tiles: drawTile(hunt.tile),
      pile: room.view.pile,
      below: standings(room.view, line.hasReached(landing)),
    };
  }

  /** @returns {Story} */
  #story() {
    const room = this.#room;
    const { view } = room;
    const { finds } = this.#hunt;
    const [first, second] = finds;
    if (!first) {
      const note = isAlone(view)
        ? t("sprint-tv-counts-as", { seconds: view.settings.tile_s })
        : t("sprint-how-many", { n: 0 });
      return { words: t("sprint-here-it-is"), note };
    }
    const [about, name] = [playerOf(room, first.player), room.name(first.player)];
    const took = t("sprint-found-in", { seconds: inSeconds(first.took_ms) });
    if (isAlone(view)) return { about, words: markup("acuity-tv-found", { name }), note: took };
    const race = second && closeRace(first, second);
    const rest = race
      ? markup("acuity-tv-close", { name: room.name(second.player), ...race })
      : [took, " ", t("sprint-how-many", { n: finds.length })];
    return {
      about,
      badge: html`<b>${signed(first.points)}</b>`,
      words: markup("sprint-tv-fastest", { name }),
      note: rest,
    };
  }
}

/** What goes under the spotlight: the scores, or the time of someone who plays alone.
 * @param {SprintView} view @param {boolean} hasLanded whether this tile's points are counted yet */
export function standings(view, hasLanded) {
  if (isAlone(view)) {
    const [{ tiles, total_ms }] = view.players;
    const running = runningTotal(view);
    const time = running
      ? html`<time-left class="minutes" .timer=${running}></time-left>`
      : duration(total_ms);
    return figures([
      [tiles, t("acuity-total-matched", { n: tiles })],
      [html`<span class="total-time">${time}</span>`, t("acuity-total-time")],
      [view.pile, t("acuity-on-pile", { n: view.pile })],
    ]);
  }
  const players = view.players.map((player) => ({
    ...player,
    score: hasLanded ? player.score : scoreBeforeTile(player),
    sitting_out: false,
    note: hasLanded ? undefined : answerOf(player),
  }));
  const fastest = view.players.find(({ order }) => order === 1);
  return scores(players, [fastest?.id]);
}

/** @param {SprintPlayer} player */
function answerOf({ id, found, passed, points }) {
  if (!found) return passed ? t("sprint-is-passing") : undefined;
  return html`<b class="earned" translate="no" dir="ltr" data-glide="earned ${id}">${signed(points)}</b>`;
}
