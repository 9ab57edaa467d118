// The three steps of a night's podium.

import { avatar } from "../avatar.js";
import { t } from "../i18n.js";
import { STEP_PAINTS } from "../room/endings/ranking.js";
import { html, nothing } from "../vendor/lit-html.js";
import { fittedName } from "./fitting.js";

/** @typedef {Pick<import("../wire.js").NightStandingView, "name" | "color" | "emblem" | "rank" | "points">} Placed */

const MOST_ON_A_STEP = 3;

/** @param {Placed[]} people who share a rank @param {boolean} isRevealed */
export function podiumStep(people, isRevealed) {
  const [{ rank, points }] = people;
  const named = people.slice(0, people.length > MOST_ON_A_STEP ? MOST_ON_A_STEP - 1 : undefined);
  const others = people.length - named.length;
  const standing = html`<div class="standing ${people.length > 1 ? "shared" : ""}" data-glide="step ${rank}">
    <div class="faces">${named.map(avatar)}</div>
    ${named.map(({ name }) => fittedName(name))}
    ${others ? html`<span>${t("screen-and-others", { n: others })}</span>` : nothing}
  </div>`;
  return html`<li class="rank-${rank}">
    ${isRevealed ? standing : html`<span class="avatar unknown" translate="no">?</span>`}
    <div class="step ${STEP_PAINTS[rank - 1]}">
      <b translate="no">${rank}</b>${isRevealed ? html`<span>${t("screen-points", { n: points })}</span>` : nothing}
    </div>
  </li>`;
}
