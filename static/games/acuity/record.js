// Playing for a record: giving up on it, and what the finished game did for it.

import { askFirst } from "../../room/widgets.js";
import { html } from "../../vendor/lit-html.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { AdvancedSolitaireCommand, RoomView, SolitaireCommand } from "../../wire.js"
 */

/** @param {Room<RoomView, SolitaireCommand | AdvancedSolitaireCommand>} room */
export function giveUpButton(room) {
  const giveUp = () =>
    askFirst(room, "Give up", "The game ends with no record.", () =>
      room.send({ type: "give_up" }),
    );
  return html`<button class="button small" @click=${giveUp}>Give up</button>`;
}

/** @param {Room<import("./matching.js").MatchingView>} room @param {[unknown, string]} result */
export function totals({ view }, result) {
  /** @param {"tiles" | "misses"} what */
  const total = (what) => view.players.reduce((sum, player) => sum + player[what], 0);
  const figures = [[total("tiles"), "matched"], result, [total("misses"), "wrong"]];
  return html`<ul class="totals">
    ${figures.map(([figure, label], index) => html`<li><span class="figure ${["blue", "yellow", "red"][index]}">${figure}</span> ${label}</li>`)}
  </ul>`;
}

/** @param {Room} room @param {(value: number) => string} inWords */
export function recordNote({ view, site }, inWords) {
  const record = view.summary?.record;
  const stayed = view.players.filter(({ left }) => !left);
  if (!record && view.settings.variation === "cooperative" && stayed.length < 2)
    return html`<small>A cooperative record needs at least two people who stay to the end.</small>`;
  if (!record)
    return html`<small>Records need the whole pile, played to its end at a person’s pace, with no help.</small>`;
  return html`<p class="status">
    ${record.is_new ? html`<span class="gain">A new best!</span>` : `Your best is ${inWords(record.best)}.`}
    <a href="${site.base}/records?contest=${record.contest}">See the records</a>
  </p>`;
}
