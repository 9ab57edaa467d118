// The night's awards on a phone. It is loaded, with its styles, only once the night is over.

import { avatar } from "../avatar.js";
import { awardPicture } from "../award-picture.js";
import { t } from "../i18n.js";
import { verbatim } from "../markup.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * @import { AwardView } from "../wire.js"
 * @import { Room } from "./room.js"
 */

/** Settled once the awards can be drawn without jumping into shape. */
export const styled = new Promise((resolve) => {
  const href = new URL("../styles/awards.css", import.meta.url).href;
  const link = { rel: "stylesheet", href, onload: resolve, onerror: resolve };
  document.head.append(Object.assign(document.createElement("link"), link));
});

/** @param {Room} room */
export function ownAward({ view }) {
  const mine = view.night?.awards.find(({ player }) => player === view.you);
  if (!mine) return nothing;
  return html`<section class="card own-award">
    <h2>${t("awards-yours")}</h2>
    <ul class="awards">${award(mine)}</ul>
  </section>`;
}

/** @param {Room} room */
export function otherAwards({ view }) {
  const others = view.night?.awards.filter(({ player }) => player !== view.you) ?? [];
  if (!others.length) return nothing;
  return html`<section class="card">
    <h2>${t("awards-title")}</h2>
    <ul class="awards">${others.map(award)}</ul>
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
