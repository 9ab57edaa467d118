// An award as one of several on the stage.

import { avatar } from "../avatar.js";
import { awardPicture } from "../award-picture.js";
import { verbatim } from "../markup.js";
import { html } from "../vendor/lit-html.js";

/** @import { AwardView } from "../wire.js" */

/** It goes in a list of the classes `awards several`. @param {AwardView} award */
export function awardCard(award) {
  return html`<li class="card" data-glide="award ${award.player}">
    <div class="trophy ${award.color}">${awardPicture(award)}</div>
    <div><h2>${award.title}</h2>${awardWinner(award)}<p>${award.detail}</p></div>
  </li>`;
}

/** @param {AwardView} award */
export function awardWinner(award) {
  return html`<h3>${avatar(award)}${verbatim(award.name)}</h3>`;
}
