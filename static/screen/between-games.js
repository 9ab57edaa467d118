// After a game: who won, how that moved the night's standings, and what comes next.

import { titleOf } from "../games/catalog.js";
import { signed, t } from "../i18n.js";
import { markup, verbatim } from "../markup.js";
import { movement, standingsBefore } from "../room/endings/night-movement.js";
import { winnerHeadline } from "../room/endings/ranking.js";
import { runsOf, timeThatCounts } from "../room/endings/run-time.js";
import { minutes } from "../room/socket/timer.js";
import { html, nothing } from "../vendor/lit-html.js";
import { leaderboard, shareOfBest } from "./leaderboard.js";
import { PAGE_MS, pageCount } from "./paging.js";
import { sound } from "./sounds.js";
import { timeline } from "./timeline.js";
import { confetti, headline, holdUp, invitation } from "./widgets.js";

/**
 * @import { Room } from "../room/room.js"
 * @import { NightView, RoomView } from "../wire.js"
 * @import { Scene, Show } from "./shows.js"
 */

const BOARD = { perColumn: 8, columns: 2 };
/** The standings stay as they were for this long, so that everyone finds their row first. */
const MOVE_AFTER_MS = 1800;

/** @param {Room} room @param {Show} show @returns {Scene} */
export function betweenGames(room, show) {
  const { view } = room;
  const waiting = holdUp(room);
  return {
    title: titleOf(view),
    showsCode: true,
    body: html`<div class="between-games">
      <section class="result">${view.is_practice ? practiceScores(view) : resultOrStandings(room, show)}</section>
      <section class="card next">${waiting ? html`<p>${waiting}</p>` : whatIsNext(room)}</section>
      ${view.policy ? nothing : invitation(room, t("screen-latecomers"))}
    </div>`,
  };
}

/** @param {Room} room */
function whatIsNext(room) {
  const { lineup, host, is_practice, policy } = room.view;
  if (policy)
    return html`<p>${policy.has_rematch ? t("screen-may-rematch") : t("screen-all-over")}</p>`;
  const name = room.name(host);
  if (is_practice) return html`<p>${markup("practice-waiting", { name })}</p>`;
  if (!lineup.length) return html`<p>${markup("screen-host-picks", { name })}</p>`;
  return html`<small>${t("screen-next")}</small><h2>${titleOf(lineup[0])}</h2>`;
}

/** Nobody is ranked, so there are no medals and no confetti. @param {RoomView} view */
function practiceScores({ players, has_begun }) {
  if (!has_begun) return html`<div class="interlude"><h2>${t("practice-over")}</h2></div>`;
  const share = shareOfBest(players.map(({ score }) => score));
  const rows = [...players]
    .sort((a, b) => b.score - a.score)
    .map((player) => ({ player, figure: signed(player.score, ""), filled: share(player.score) }));
  return html`${headline(t("practice-over"))} ${leaderboard("result", rows, BOARD)}
    <p class="aside">${t("practice-uncounted")}</p>`;
}

/** They take turns. After a night's first game they would say the same.
 * @param {Room} room @param {Show} show */
function resultOrStandings(room, show) {
  const { night, players, game_number } = room.view;
  const line = timeline(`result ${game_number}`);
  const hasResult = !!players.length && room.view.unrated?.reason !== "called-off";
  if (!hasResult) return html`<div class="interlude"><h2>${t("podium-called-off")}</h2></div>`;
  if (line.hasJustReached(0)) sound("fanfare");
  if (room.view.policy || !night?.standings.some(({ games }) => games > 1))
    return result(room, show);
  const [resultMs, standingsMs] = [players, night.standings].map(
    (rows) => (1 + pageCount(rows.length, BOARD.perColumn * BOARD.columns)) * PAGE_MS,
  );
  const roundBeganAt = line.steps(resultMs + standingsMs) * (resultMs + standingsMs);
  return line.hasReached(roundBeganAt + resultMs) ? standings(night) : result(room, show);
}

/** @param {Room} room @param {Show} show */
function result(room, show) {
  const { players, summary } = room.view;
  const abandoner = summary?.abandoned_by;
  const note = abandoner
    ? html`<p class="aside">${markup("podium-abandoned", { ...room.person(abandoner) })}</p>`
    : nothing;
  if (show.ending) {
    const ending = show.ending();
    return html`${headline(ending.headline)}<div class="ending">${ending.body}</div>${note}`;
  }
  const ranked = [...players].sort((a, b) => a.rank - b.rank);
  const share = shareOfBest(ranked.map(({ score }) => score));
  const rows = ranked.map((player) => ({
    player,
    rank: player.rank,
    figure: signed(player.score, ""),
    filled: share(player.score),
    note: player.departure
      ? t("screen-departure", { how: player.departure })
      : (show.rankNote?.(player) ?? timeOfRun(room.view, player.id)),
  }));
  const winners = ranked.filter(({ rank }) => rank === 1);
  return html`${headline(winnerHeadline(room, ranked, "game"), winners)}
    ${leaderboard("result", rows, BOARD)}${note}${confetti()}`;
}

/** A race against ghosts is about the time, whatever the points say.
 * @param {RoomView} view @param {string} id */
function timeOfRun(view, id) {
  const runs = runsOf(view);
  const ms = runs && timeThatCounts(runs, id);
  return ms === null ? undefined : verbatim(minutes(ms / 1000));
}

/** @param {NightView} night */
function standings(night) {
  const before = standingsBefore();
  const line = timeline("standings");
  const hasMoved = !before || line.hasReached(MOVE_AFTER_MS);
  if (before && line.hasJustReached(MOVE_AFTER_MS)) sound("points");
  const share = shareOfBest(night.standings.map(({ points }) => points));
  const rows = night.standings.map((player) => {
    const was = before?.find(({ id }) => id === player.id);
    const points = hasMoved ? player.points : (was?.points ?? 0);
    const rank = hasMoved ? player.rank : was?.rank;
    const note = before && hasMoved && movement(player, was);
    return { player, rank, figure: points, filled: share(points), note };
  });
  rows.sort((a, b) => (a.rank ?? rows.length + 1) - (b.rank ?? rows.length + 1));
  return html`${headline(t("night-so-far"))} ${leaderboard("standings", rows, BOARD)}`;
}
