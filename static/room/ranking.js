// Announcing winners, of a game or of the night.

import { html, nothing } from "../vendor/lit-html.js";

/** @import { NightStandingView, PlayerView } from "../wire.js" */

/** @typedef {PlayerView | NightStandingView} Ranked */

const STEP_PAINTS = ["yellow", "blue", "red"];

/** @param {import("./room.js").Room} room @param {Ranked[]} ranked @param {string} what */
export function winnerHeadline(room, ranked, what = "") {
  const winners = ranked.filter(({ rank }) => rank === 1);
  if (winners.length === 1) return `${room.who(winners[0].id, "win", "wins")}${what}!`;
  return winners.length === 2
    ? `${room.nameOf(winners[0].id)} and ${room.nameOf(winners[1].id)} tie!`
    : `A ${winners.length}-way tie!`;
}

/** Of several who tie, either all stand on a step or none does.
 * @param {Ranked[]} ranked best first */
export function podiumSteps(ranked) {
  const firstWithout = ranked.at(STEP_PAINTS.length)?.rank ?? Infinity;
  const onSteps = ranked.filter(({ rank }) => rank < firstWithout);
  if (!onSteps.length) return nothing;
  return html`<ol class="podium" aria-hidden="true">
    ${onSteps.map(
      ({ name, rank }) =>
        html`<li><bdi>${name}</bdi><span class="step ${STEP_PAINTS[rank - 1]}">${rank}</span></li>`,
    )}
  </ol>`;
}
