// Announcing winners and listing standings, of a game or of the night.

import { avatar } from "../../avatar.js";
import { ordinal, t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { shortlist } from "../page/shortlist.js";
import { CROWD, titledDialog } from "../page/widgets.js";

/** @import { NightStandingView, PlayerView } from "../../wire.js" */

/** @typedef {PlayerView | NightStandingView} Ranked */

/** When the big screen reveals the night's first, second and third place. */
export const PODIUM_REVEALS_MS = [9000, 5500, 2500];

export const STEP_PAINTS = ["yellow", "blue", "red"];

/** @param {import("../room.js").Room} room @param {Ranked[]} ranked
 * @param {"game" | "night"} contest */
export function winnerHeadline(room, ranked, contest) {
  const winners = ranked.filter(({ rank }) => rank === 1);
  if (winners.length === 1) {
    const winner = room.person(winners[0].id);
    return contest === "night"
      ? markup("night-winner", { ...winner })
      : markup("podium-winner", { ...winner });
  }
  return winners.length === 2
    ? markup("podium-two-tie", { one: room.name(winners[0].id), other: room.name(winners[1].id) })
    : t("podium-many-tie", { n: winners.length });
}

/** It saves whoever is off the podium from hunting for their own row in a crowd.
 * @param {import("../room.js").Room} room @param {Ranked[]} ranked */
export function ownPlace({ view }, ranked) {
  const rank = ranked.find(({ id }) => id === view.you)?.rank ?? 0;
  if (rank <= STEP_PAINTS.length || ranked.length <= CROWD) return nothing;
  return html`<p class="status">${t("podium-own-place", { place: ordinal(rank), n: ranked.length })}</p>`;
}

/** Of several who tie, either all stand on a step or none does.
 * @param {Ranked[]} ranked best first */
export function podiumSteps(ranked) {
  const firstWithout = ranked[STEP_PAINTS.length]?.rank ?? Infinity;
  const onSteps = ranked.filter(({ rank }) => rank < firstWithout);
  if (!onSteps.length) return nothing;
  return html`<ol class="podium" aria-hidden="true">
    ${onSteps.map(
      (one) =>
        html`<li>${avatar(one)}${verbatim(one.name)}<span class="step ${STEP_PAINTS[one.rank - 1]}" translate="no">${one.rank}</span></li>`,
    )}
  </ol>`;
}

/** In a crowd it is a shortlist, with a button for everyone.
 * @template {{id: string}} T @param {import("../room.js").Room} room @param {T[]} ranked best first
 * @param {(row: T) => unknown} standing what rows that tie have in common
 * @param {(row: T) => unknown} cells */
export function standingsList(room, ranked, standing, cells) {
  const own = ranked.find(({ id }) => id === room.view.you);
  const { leaders, neighbors } = shortlist(ranked, own, standing);
  const isCut = leaders.length < ranked.length;
  /** @param {T} row */
  const line = (row) =>
    html`<li aria-current=${isCut && row === own ? "true" : nothing}>${cells(row)}</li>`;
  const list = html`<ol class="standings">${leaders.map(line)}</ol>`;
  if (!isCut) return list;
  const everyone = t("room-everyone", { n: ranked.length });
  const whole = () =>
    titledDialog(room, everyone, html`<ol class="standings crowd">${ranked.map(line)}</ol>`);
  return html`${list}
    ${neighbors.length ? html`<ol class="standings neighbors">${neighbors.map(line)}</ol>` : nothing}
    <button class="button small" @click=${() => room.setDialog(whole)}>${everyone}</button>`;
}
