// The picture that every variation shares: the board at full height, and beside it a spotlight,
// which says the one thing that is going on. Nothing is ever laid over the board, since someone is
// always still looking at it.

import { avatar } from "../../../avatar.js";
import { lettersOf } from "../../../screen/fitting.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { drawPile } from "../board.js";

/**
 * @import { Words } from "../../../markup.js"
 * @import { Room } from "../../../room/room.js"
 * @import { Timer } from "../../../room/socket/timer.js"
 * @import { PersonView } from "../../../wire.js"
 *
 * @typedef {object} Story what the spotlight says
 * @property {Words} words one short line, which names nobody but `about`
 * @property {PersonView} [about] the spotlight takes their color, and shows their emblem
 * @property {unknown} [note] up to two lines of smaller type
 * @property {unknown} [badge] pinned to the emblem, such as what they have won
 * @property {boolean} [isWoops]
 *
 * @typedef {object} Stage
 * @property {unknown} board
 * @property {Story} story
 * @property {unknown} [tiles] what there is to find. Without any, the spotlight is only a strip
 * @property {unknown} [clock]
 * @property {number} [pile] it gives way to a clock, or to whoever the story is about
 * @property {unknown} [below] such as the scores. Without it, the spotlight is as tall as the board
 * @property {unknown} [edge]
 */

/** @param {Stage} parts */
export function stage({ board, story, tiles, clock, pile, below, edge }) {
  const { about, words, note, isWoops } = story;
  const shape = (!tiles && "strip") || (!below && "tall") || "";
  const paint = isWoops ? "black woops" : (about?.color ?? "plain");
  const hasPile = pile !== undefined && !about && !clock;
  return html`<div class="acuity ${shape}">
    <div class="tabletop">${board}</div>
    <section class="card spotlight ${paint}">
      ${tiles ? html`<div class="drawn">${tiles}</div>` : nothing}
      <div class="beside ${about && clock ? "both" : ""}">
        ${about ? portrait(about, story, !!clock) : nothing}${clock}${hasPile ? pileOf(pile) : nothing}
      </div>
      <div class="words ${about || clock ? "flanked" : ""}" aria-live="polite">
        <h2 .style=${lettersOf(words)}>${words}</h2>
        ${note ? html`<p>${note}</p>` : nothing}
      </div>
    </section>
    ${below ? html`<div class="below">${below}</div>` : nothing} ${edge}
  </div>`;
}

/** It pops in afresh when a clock changes its size.
 * @param {PersonView} player @param {Story} story @param {boolean} hasClock */
function portrait(player, { badge }, hasClock) {
  return html`<div class="portrait" data-glide="portrait ${player.id} ${hasClock}">
    ${avatar(player)}${badge ? html`<span class="prize" translate="no">${badge}</span>` : nothing}
  </div>`;
}

/** A clock that is read from across the room. @param {Timer} timer @param {string} classes */
export function bigClock(timer, classes = "yellow") {
  return html`<time-left class="blob ${classes} ${timer.left > 99_000 ? "long" : ""}" role="timer" .timer=${timer}></time-left>`;
}

/** The tiles that are still face down, or the place where they lay. @param {number} count */
function pileOf(count) {
  return html`<div class="pile ${count ? "" : "gone"}">${count ? drawPile(count) : nothing}</div>`;
}

/** @param {Room<any>} room @param {string | null} id @returns {PersonView | undefined} */
export function playerOf(room, id) {
  return room.everyone.find((player) => player.id === id);
}
