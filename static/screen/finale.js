// The night's end: the podium from third to first, then the awards, then everyone's place.
// A club's night ends with its season's table.

import { avatar } from "../avatar.js";
import { awardPicture } from "../award-picture.js";
import { SEASON_STEPS, seasonTonight } from "../clubs/tonight.js";
import { t } from "../i18n.js";
import { verbatim } from "../markup.js";
import { DRUMROLL_MS, runningOrder } from "../room/endings/ceremony.js";
import { PODIUM_REVEALS_MS, winnerHeadline } from "../room/endings/ranking.js";
import { html, nothing } from "../vendor/lit-html.js";
import { awardCard, awardWinner } from "./award-card.js";
import { leaderboard, shareOfBest } from "./leaderboard.js";
import { dots, PAGE_MS, pageCount } from "./paging.js";
import { podiumStep } from "./podium.js";
import { seasonMs, seasonTable } from "./season.js";
import { sound } from "./sounds.js";
import { timeline } from "./timeline.js";
import { confetti, headline } from "./widgets.js";

/**
 * @import { Season } from "../clubs/season.js"
 * @import { AwardTurn } from "../room/endings/ceremony.js"
 * @import { Room } from "../room/room.js"
 * @import { NightStandingView, NightView } from "../wire.js"
 * @import { Scene } from "./shows.js"
 * @import { Timeline } from "./timeline.js"
 */

const BOARD = { perColumn: 9, columns: 3 };

/** @param {Room} room @returns {Scene} */
export function finale(room) {
  const { night } = room.view;
  const season = seasonTonight.latest(room)?.season;
  // Nobody is sent to their phone while there is still something to see here.
  const isOver = !night || timeline("finale").hasReached(runningOrder(night).endsAt);
  if (night && season && isOver) return seasonAndStandings(room, season, night);
  return scene(night ? ceremony(room, night) : nothing, isOver);
}

/** @param {unknown} body @param {boolean} isOver @returns {Scene} */
function scene(body, isOver) {
  return {
    title: html`${t("site-name")} <small>${isOver ? t("screen-recap-on-phones") : nothing}</small>`,
    showsCode: true,
    body: html`<div class="finale">${body}</div>`,
  };
}

/** They take turns, with sound the first time only.
 * @param {Room} room @param {Season} season @param {NightView} night @returns {Scene} */
function seasonAndStandings({ view }, season, night) {
  const line = timeline("after the awards");
  if (line.hasJustReached(SEASON_STEPS.landAt)) sound("points");
  if (line.hasJustReached(SEASON_STEPS.moveAt)) sound("reveal");
  const tableMs = seasonMs(season, "tonight");
  const roundMs = tableMs + standingsMs(night);
  if (line.hasReached(line.steps(roundMs) * roundMs + tableMs))
    return scene(finalStandings(night), true);
  const title = html`${verbatim(view.club?.name)} <small>${verbatim(season.title)}</small>`;
  return { title, showsCode: true, body: seasonTable(season, "tonight") };
}

/** @param {Room} room */
function goodNight({ view }) {
  const games = view.night?.games ?? 0;
  return html`<div class="interlude">
    <div class="faces">${view.players.slice(0, 8).map(avatar)}</div>
    <h2>${t("night-good-night")}</h2>
    ${games ? html`<p>${t("night-games", { n: games })}</p>` : nothing}
  </div>`;
}

/** It goes round for as long as anyone watches, with sound and a hidden podium the first time only.
 * @param {Room} room @param {NightView} night */
function ceremony(room, night) {
  const { standings } = night;
  const line = timeline("finale");
  const { openingEndsAt, turns, endsAt } = runningOrder(night);
  const roundMs = endsAt + standingsMs(night);
  const roundAt = line.steps(roundMs) * roundMs;
  if (!line.hasReached(roundAt + openingEndsAt))
    return standings.length ? podium(room, standings, line) : goodNight(room);
  const index = turns.findIndex((turn) => !line.hasReached(roundAt + turn.endsAt));
  if (index >= 0) {
    const stage = turns[index].reveals.length > 1 ? severalAwards : singleAward;
    return html`${stage(turns[index], line, roundAt)} ${dots(index, turns.length)}`;
  }
  return finalStandings(night);
}

/** @param {NightView} night */
function standingsMs({ standings: { length } }) {
  return length && (1 + pageCount(length, BOARD.perColumn * BOARD.columns)) * PAGE_MS;
}

/** @param {NightView} night */
function finalStandings({ standings }) {
  const share = shareOfBest(standings.map(({ points }) => points));
  const rows = standings.map((player) => ({
    player,
    rank: player.rank,
    figure: player.points,
    filled: share(player.points),
  }));
  return html`${headline(t("screen-final-standings"))} ${leaderboard("final", rows, BOARD)}`;
}

/** @param {Room} room @param {NightStandingView[]} standings @param {Timeline} line */
function podium(room, standings, line) {
  const steps = PODIUM_REVEALS_MS.map((at, index) => {
    const people = standings.filter(({ rank }) => rank === index + 1);
    if (people.length && line.hasJustReached(at - DRUMROLL_MS)) sound("drumroll");
    if (people.length && line.hasJustReached(at)) sound(index ? "reveal" : "fanfare");
    return people.length ? podiumStep(people, line.hasReached(at)) : nothing;
  });
  const isOver = line.hasReached(PODIUM_REVEALS_MS[0]);
  return html`${headline(isOver ? winnerHeadline(room, standings, "night") : t("screen-drumroll"))}
    <ol class="steps">${steps}</ol>${isOver ? confetti() : nothing}`;
}

/** The title comes first, so that the room can guess.
 * @param {AwardTurn} turn @param {Timeline} line @param {number} roundAt */
function singleAward({ beginsAt, reveals: [{ award, at }] }, line, roundAt) {
  if (line.hasJustReached(beginsAt)) sound("drumroll");
  if (line.hasJustReached(at)) sound("reveal");
  const isRevealed = line.hasReached(roundAt + at);
  const told = isRevealed
    ? html`<div data-glide="winner ${award.player}">${awardWinner(award)}<p>${award.detail}</p></div>`
    : html`<div><p class="suspense">${t("screen-award-goes-to")}</p></div>`;
  return html`<div class="awards single">
    <div class="trophy ${isRevealed ? award.color : ""}" data-glide="picture ${award.player}">${awardPicture(award)}</div>
    <h2>${award.title}</h2>
    ${told}
  </div>${isRevealed ? confetti() : nothing}`;
}

/** @param {AwardTurn} turn @param {Timeline} line @param {number} roundAt */
function severalAwards({ reveals }, line, roundAt) {
  const cards = reveals.map(({ award, at }) => {
    if (line.hasJustReached(at)) sound("reveal");
    return line.hasReached(roundAt + at) ? awardCard(award) : html`<li></li>`;
  });
  return html`<ul class="awards several">${cards}</ul>`;
}
