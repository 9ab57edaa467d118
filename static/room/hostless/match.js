// Play now: the search for an opponent, and the way to the next game.

import { GAMES, titleOf } from "../../games/catalog.js";
import { t } from "../../i18n.js";
import { joinedMarkup, markup } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { lessonOffer } from "../lobby/lesson-offer.js";
import { nextOpponentButton, opponents, standIns } from "./match-rivals.js";
import { rematchButton, waitingCard, whoHasAsked } from "./parts.js";

export { notice } from "./match-notices.js";
export { sideBySide as outcome } from "./runs.js";

/**
 * @import { LobbyView } from "../../wire.js"
 * @import { Room } from "../room.js"
 */

let isMovingOn = false;

/** @param {Room} room */
export function title(room) {
  return titleOf(room.view);
}

/** @param {Room} room */
export function waiting(room) {
  const { view } = room;
  const here = opponents(room).filter(({ connected }) => connected);
  const names = joinedMarkup(here.map(({ id }) => room.name(id)));
  const lesson = lessonOffer(/** @type {Room<LobbyView>} */ (room));
  return waitingCard(room, {
    heading: here.length ? markup("match-found", { names }) : t("match-looking"),
    body: html`<p>${GAMES[view.game].module.pitch(view)}</p>
      <small>${here.length ? t("match-rated") : t("match-if-nobody")}</small>`,
    footer: lesson === nothing ? null : lesson,
  });
}

/** @param {Room} room */
export function costOfLeaving({ view }) {
  return view.unrated ? t("match-leave-unrated") : t("match-leave-rated");
}

/** @param {Room} room */
export function whatNext(room) {
  const { players, policy, you } = room.view;
  const people = opponents(room);
  const isDeserted = people.length > 0 && !people.some(({ connected }) => connected);
  if (isDeserted && policy?.willing.some((id) => id === you)) queueMicrotask(moveOn);
  const canAsk = !isDeserted && room.everyone.some(({ id, connected }) => id === you && connected);
  const isRematchFirst = canAsk && people.length > 0;
  const isOut = players.some(({ id, left }) => id === you && left);
  const aboutRivals = isDeserted
    ? markup("match-deserted", { name: room.name(people[0].id), n: people.length })
    : standIns(room);
  const note = isOut ? t("match-out-why") : aboutRivals;
  return html`${note ? html`<small class="match-note">${note}</small>` : nothing} ${whoHasAsked(room)}
    <div class="buttons match-next">
      ${canAsk ? rematchButton(room, undefined, isRematchFirst ? "red" : "") : nothing}
      ${nextOpponentButton(room, t("match-next"), isRematchFirst ? "" : "red")}
    </div>`;
}

/** Whoever wanted a rematch wants to play on, and those who went may be looking for a game too. */
function moveOn() {
  if (isMovingOn) return;
  isMovingOn = true;
  /** @type {HTMLFormElement} */ (document.querySelector(".match-next form")).submit();
}
