// The night's awards on a phone. It is loaded only once the night is over.

import { avatar } from "../../avatar.js";
import { awardPicture } from "../../award-picture.js";
import { t } from "../../i18n.js";
import { verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { runningOrder } from "./ceremony.js";

/**
 * @import { AwardView } from "../../wire.js"
 * @import { Room } from "../room.js"
 */

let alarm = 0;

/** Each award comes up as the big screen names its winner.
 * @param {Room} room @param {number} elapsed since the big screen began the night's end */
export function awardCards(room, elapsed) {
  const { night } = room.view;
  const reveals = night ? runningOrder(night).turns.flatMap((turn) => turn.reveals) : [];
  const named = reveals.filter(({ at }) => at <= elapsed).map(({ award }) => award);
  const next = reveals[named.length];
  clearTimeout(alarm);
  if (next) alarm = setTimeout(room.redraw, next.at - elapsed + 1);
  const mine = named.find(({ player }) => room.person(player).you);
  const others = named.filter((one) => one !== mine);
  return [mine ? ownAward(mine) : nothing, otherAwards(others, !!next)];
}

/** @param {AwardView} mine */
function ownAward(mine) {
  return html`<section class="card own-award">
    <h2>${t("awards-yours")}</h2>
    <ul class="awards">${award(mine)}</ul>
  </section>`;
}

/** @param {AwardView[]} others @param {boolean} areMoreToCome */
function otherAwards(others, areMoreToCome) {
  if (!others.length && !areMoreToCome) return nothing;
  return html`<section class="card">
    <h2>${t("awards-title")}</h2>
    ${areMoreToCome ? html`<p>${t("awards-to-come")}</p>` : nothing}
    ${others.length ? html`<ul class="awards">${others.map(award)}</ul>` : nothing}
  </section>`;
}

/** @param {AwardView} one */
function award(one) {
  return html`<li>
    ${awardPicture(one)}
    <div>
      <h3>${one.title}</h3>
      <p class="who">${avatar(one)}${verbatim(one.name)}</p>
      <small>${one.detail}</small>
    </div>
  </li>`;
}
