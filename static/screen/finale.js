// The night's end: the podium from third to first, then the awards, then everyone's place.

import { avatar } from "../avatar.js";
import { t } from "../i18n.js";
import { verbatim } from "../markup.js";
import { PODIUM_REVEALS_MS, winnerHeadline } from "../room/ranking.js";
import { html, nothing } from "../vendor/lit-html.js";
import { leaderboard, shareOfBest } from "./leaderboard.js";
import { dots, PAGE_MS, pageCount } from "./paging.js";
import { sound } from "./sounds.js";
import { timeline } from "./timeline.js";
import { confetti, headline } from "./widgets.js";

/**
 * @import { Room } from "../room/room.js"
 * @import { AwardView, NightStandingView, NightView } from "../wire.js"
 * @import { Scene } from "./shows.js"
 * @import { Timeline } from "./timeline.js"
 */

const STEP_PAINTS = ["yellow", "blue", "red"];
const MOST_ON_A_STEP = 3;
const DRUMROLL_MS = 2000;
const PODIUM_MS = PODIUM_REVEALS_MS[0] + 7000;
const AWARD_MS = 6000;
/** More awards than this share the stage, or the last would come minutes after the first. */
const MOST_SINGLE_AWARDS = 6;
const BOARD = { perColumn: 9, columns: 3 };

/** @param {Room} room @returns {Scene} */
export function finale(room) {
  const { night } = room.view;
  return {
    title: html`${t("site-name")} <small>${t("screen-recap-on-phones")}</small>`,
    showsCode: true,
    body: html`<div class="finale">${night?.standings.length ? ceremony(room, night) : goodNight(room)}</div>`,
  };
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

/** It goes round for as long as anyone watches, with suspense and sound the first time only.
 * @param {Room} room @param {NightView} night */
function ceremony(room, { standings, awards }) {
  const line = timeline("finale");
  const together = awards.length > MOST_SINGLE_AWARDS ? 3 : 1;
  const turns = Math.ceil(awards.length / together);
  const awardsEndAt = PODIUM_MS + turns * AWARD_MS;
  const pages = pageCount(standings.length, BOARD.perColumn * BOARD.columns);
  const roundMs = awardsEndAt + (1 + pages) * PAGE_MS;
  const beganAt = line.steps(roundMs) * roundMs;
  if (!line.hasReached(beganAt + PODIUM_MS)) return podium(room, standings, line);
  for (let turn = 0; turn < turns; turn++) {
    if (line.hasJustReached(PODIUM_MS + turn * AWARD_MS)) sound("reveal");
    if (line.hasReached(beganAt + PODIUM_MS + (turn + 1) * AWARD_MS)) continue;
    const shown = awards.slice(turn * together, (turn + 1) * together);
    return html`<ul class="awards ${together > 1 ? "several" : "single"}">${shown.map((one) => award(room, one))}</ul>
      ${dots(turn, turns)}`;
  }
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
    return people.length ? step(people, line.hasReached(at)) : nothing;
  });
  const isOver = line.hasReached(PODIUM_REVEALS_MS[0]);
  return html`${headline(isOver ? winnerHeadline(room, standings, "night") : t("screen-drumroll"))}
    <ol class="steps">${steps}</ol>${isOver ? confetti() : nothing}`;
}

/** @param {NightStandingView[]} people who share a rank @param {boolean} isRevealed */
function step(people, isRevealed) {
  const [{ rank, points }] = people;
  const named = people.slice(0, people.length > MOST_ON_A_STEP ? MOST_ON_A_STEP - 1 : undefined);
  const others = people.length - named.length;
  const standing = html`<div class="standing ${people.length > 1 ? "shared" : ""}" data-glide="step ${rank}">
    <div class="faces">${named.map(avatar)}</div>
    ${named.map(({ name }) => verbatim(name))}
    ${others ? html`<span>${t("screen-and-others", { n: others })}</span>` : nothing}
  </div>`;
  return html`<li class="rank-${rank}">
    ${isRevealed ? standing : html`<span class="avatar unknown" translate="no">?</span>`}
    <div class="step ${STEP_PAINTS[rank - 1]}">
      <b translate="no">${rank}</b>${isRevealed ? html`<span>${t("screen-points", { n: points })}</span>` : nothing}
    </div>
  </li>`;
}

/** @param {Room} room @param {AwardView} award */
function award(room, { kind, player, title, detail }) {
  const winner = room.person(player);
  const face = room.view.night?.standings.find(({ id }) => id === player);
  return html`<li class="card ${face?.color}" data-glide="award ${kind} ${player}">
    <h2>${title}</h2>
    ${face ? avatar(face) : nothing}
    <h3>${winner.name}</h3>
    <p>${detail}</p>
  </li>`;
}
