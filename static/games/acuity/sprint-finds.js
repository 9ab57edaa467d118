// Who found what in a sprint, for the phones and the big screen alike.

import { number, t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { margin } from "../../room/page/widgets.js";
import { minutes, Stopwatch } from "../../room/socket/timer.js";
import { svg } from "../../vendor/lit-html.js";
import { drawBoard } from "./board.js";
import look from "./look.js";
import { samePlace } from "./places.js";
import { figures } from "./record.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { FindView, HuntView, MatchView, SprintPlayer, SprintView } from "../../wire.js"
 */

/** More finders than this at one place are drawn as the fastest of them, and their number. */
const MOST_FACES = 3;
/** A gap is given in hundredths of a second. */
const LEAST_GAP_MS = 5;
/** In the board's units. */
const PIN = { radius: 3.3, step: 6, emblem: 4.4 };
/** The sheet of a ghost's avatar, at the size of a pin. */
const GHOST_PIN = "M-3.3 0a3.3 3.3 0 0 1 6.6 0v4l-1.1-1.2-1.1 1.2-1.1-1.2-1.1 1.2-1.1-1.2-1.1 1.2z";

/** A finished game lists those who were away throughout apart. @param {SprintView} view */
export function isAlone({ players, absent }) {
  return players.length === 1 && !absent?.length;
}

/** Whoever has found the tile, in the order in which they did. @param {SprintView} view */
export function finders({ players }) {
  return players.filter(({ found }) => found).sort((a, b) => Number(a.order) - Number(b.order));
}

/** The tile ends when there are none. @param {SprintView} view */
export function stillLooking({ players }) {
  return players.filter((one) => one.connected && !one.left && !one.found && !one.passed);
}

/** Standings hold still until a tile is over, so that they draw no eye from the board.
 * @param {SprintPlayer} player */
export function scoreBeforeTile({ score, points }) {
  return score - points;
}

/** @param {SprintView} view */
export function tileOfPile({ last, tile_number, tile_count }) {
  return t("sprint-tile-of", { n: last?.tile_number ?? tile_number, all: tile_count });
}

/** @param {number} ms */
export function inSeconds(ms) {
  return number(ms / 1000, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** How close two finds were, or null if they were not. One of the same instant has no gap to name.
 * @param {FindView} ahead @param {FindView} behind */
export function closeRace(ahead, behind) {
  const gapMs = behind.took_ms - ahead.took_ms;
  const { close, gap } = margin(gapMs);
  return close ? { close: gapMs >= LEAST_GAP_MS, gap } : null;
}

/** @param {number} ms */
export function duration(ms) {
  return verbatim(minutes(ms / 1000));
}

/** The total time of someone who plays alone, which runs while they look. @param {SprintView} view */
export function runningTotal({ players, settings, phase, ends_in_ms }) {
  if (phase !== "looking" || !ends_in_ms) return null;
  const onThisTile = Math.max(0, 1000 * settings.tile_s - ends_in_ms.left);
  return new Stopwatch(players[0].total_ms + onThisTile);
}

/** How a sprint alone came out. @param {SprintView} view */
export function soloResult({ players: [{ tiles, total_ms }], last, tile_count }) {
  const isComplete = last?.tile_number === tile_count && last.ending !== "game-over";
  const time = duration(total_ms);
  const unfound = tile_count - tiles;
  return {
    isComplete,
    headline: isComplete ? markup("sprint-done-in", { time }) : t("acuity-another-time"),
    totals: figures([
      [tiles, t("acuity-total-matched", { n: tiles })],
      [time, t("acuity-total-time")],
      [unfound, t("sprint-total-unfound", { n: unfound })],
    ]),
  };
}

/** One match at each place that was found, the fastest first, or else those that all missed.
 * @param {HuntView} hunt */
export function matchesToShow({ finds, missed }) {
  const found = finds.map(({ match }) => match);
  if (!found.length) return missed;
  return found.filter((match) => match === found.find((other) => samePlace(other, match)));
}

/** The board with one match lit, the others outlined, and their finders pinned to each. Only the
 * lit one is turned, since another may need the same tile to lie another way.
 * @param {Room<SprintView>} room @param {HuntView} hunt @param {MatchView} lit */
export function drawFinds({ view }, hunt, lit) {
  const others = matchesToShow(hunt).filter((match) => !samePlace(match, lit));
  /** @param {MatchView} place */
  const findersAt = (place) =>
    hunt.finds
      .filter(({ match }) => samePlace(match, place))
      .flatMap(({ player }) => view.players.filter(({ id }) => id === player));
  return drawBoard(view.board, {
    match: lit,
    as: "found",
    missed: others.map((match) => ({ ...match, turn: null })),
    focus: [lit],
    over: isAlone(view) ? [] : [...others, lit].map((place) => pins(place, findersAt(place))),
  });
}

/** @param {SprintPlayer} player */
function pinHead({ color, ghost }) {
  return ghost
    ? svg`<path class=${color} d=${GHOST_PIN}></path>`
    : svg`<circle class=${color} r=${PIN.radius}></circle>`;
}

/** They stand in a row just outside the place, so that they hide none of its symbols.
 * @param {MatchView} place @param {SprintPlayer[]} players */
function pins({ row, column }, players) {
  const { radius, step, emblem } = PIN;
  const faces = (players.length > MOST_FACES ? players.slice(0, 1) : players).map(
    (player) => svg`${pinHead(player)}
      <use class=${player.color} href="#emblem-${player.emblem}" x=${-emblem / 2} y=${-emblem / 2} width=${emblem} height=${emblem}></use>`,
  );
  const count = svg`<circle r=${radius}></circle><text y="1.4">${players.length}</text>`;
  const all = players.length > MOST_FACES ? [...faces, count] : faces;
  const left = look.symbol * (column + 1) - (step * (all.length - 1)) / 2;
  const y = row ? look.symbol * row - radius / 2 : 2 * look.symbol + radius / 2;
  return all.map(
    (pin, index) =>
      svg`<g class="pin" transform="translate(${left + step * index} ${y})">${pin}</g>`,
  );
}
