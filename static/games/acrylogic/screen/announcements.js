// Each announcement has the screen's attention for a moment. Those that come meanwhile wait their
// turn, and share it if there are many, so that the news is never old.

import { avatar } from "../../../avatar.js";
import { ordinal, signed, t } from "../../../i18n.js";
import { markup } from "../../../markup.js";
import { fittedName } from "../../../screen/fitting.js";
import { sound } from "../../../screen/sounds.js";
import { timeline } from "../../../screen/timeline.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { finishers } from "../race.js";

/** @import { SpeedPaintingPlayer, SpeedPaintingView } from "../../../wire.js" */

const TURN_MS = 2500;
const LONGEST_QUEUE = 3;
const MOST_AT_ONCE = 2;

export class Announcements {
  /** The places of those whose turn it is are above `#from`, and up to `#to`. */
  #from;
  #to;

  /** What was announced before the screen came is no news. @param {SpeedPaintingView} view */
  constructor(view) {
    this.round = view.round;
    this.#from = this.#to = finishers(view).length;
  }

  /** @param {SpeedPaintingView} view @returns {unknown} its banner, if there is news */
  current(view) {
    const all = finishers(view);
    if (this.#from === all.length) return null;
    if (this.#from === this.#to) {
      this.#to = all.length - this.#from > LONGEST_QUEUE ? all.length : this.#from + 1;
      sound("announce");
    }
    if (!timeline(`announcement ${this.round} ${this.#from}`).hasReached(TURN_MS))
      return banner(all.slice(this.#from, this.#to));
    this.#from = this.#to;
    return this.current(view);
  }

  /** For when the round is over, as its last announcement usually makes it.
   * @param {SpeedPaintingView} view */
  untold(view) {
    const rest = finishers(view).slice(this.#to);
    return rest.length > MOST_AT_ONCE ? banner(rest) : rest.map((one) => banner([one]));
  }
}

/** @param {SpeedPaintingPlayer[]} players */
function banner([first, ...others]) {
  const words = others.length
    ? t("speed-show-with-others", { n: others.length })
    : markup("speed-show-announces", { place: ordinal(Number(first.place)) });
  return html`<div class="paint-banner announcement ${first.color}" data-glide="announcement ${first.id}">
    ${avatar(first)}
    <div><h2>${fittedName(first.name)}</h2><p>${words}</p></div>
    ${others.length ? nothing : html`<span class="figure" translate="no">${signed(first.points)}</span>`}
  </div>`;
}
