// A record or a title, and who holds it. It hangs where awards do.

import { avatar } from "../../avatar.js";
import { awardPicture } from "../../award-picture.js";
import { t } from "../../i18n.js";
import { verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";

/**
 * @typedef {object} Plaque
 * @property {string} title
 * @property {string} figure such as "7 wins" or "1:42"
 * @property {import("../../wire.js").AwardView["picture"]} picture
 * @property {import("../season.js").Face[]} holders
 */

const MOST_NAMED = 2;

/** @param {Plaque} plaque */
export function plaque({ title, figure, picture, holders }) {
  const named = holders.slice(0, holders.length > MOST_NAMED ? MOST_NAMED - 1 : undefined);
  const others = holders.length - named.length;
  return html`<li class="card plaque ${holders.length > 1 ? "shared" : ""}" data-glide="plaque ${title}">
    <div class="trophy ${holders[0].color}">${awardPicture({ picture })}</div>
    <div>
      <h2>${verbatim(title)}</h2>
      ${named.map((one) => html`<h3>${avatar(one)}${verbatim(one.name)}</h3>`)}
      ${others ? html`<p>${t("screen-and-others", { n: others })}</p>` : nothing}
      <p class="figure">${verbatim(figure)}</p>
    </div>
  </li>`;
}
