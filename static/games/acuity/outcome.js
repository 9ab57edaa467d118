// How the last tile went: the match that won it, or the ones that everybody missed.

import { number } from "../../i18n.js";
import { markup } from "../../markup.js";
import { margin } from "../../room/page/widgets.js";
import { drawBoard } from "./board.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { OutcomeView, StandardView } from "../../wire.js"
 */

/** @param {OutcomeView} outcome */
export function drawOutcome({ board, match, missed }) {
  return drawBoard(board, { match, as: "found", missed, focus: match ? [match] : missed });
}

/** @param {Room<StandardView>} room @param {OutcomeView} outcome */
export function outcomeInWords(room, outcome) {
  const closeCall = closeCallInWords(room, outcome);
  return [winInWords(room, outcome), ...(closeCall ? [" ", closeCall] : [])];
}

/** The one that this viewer lost, or else one that they won, or else the first.
 * @param {Room<StandardView>} room @param {OutcomeView} outcome */
export function closeCallInWords(room, { close_calls }) {
  const { you } = room.view;
  const close =
    close_calls.find(({ player }) => player === you) ??
    close_calls.find(({ beaten_by }) => beaten_by === you) ??
    close_calls[0];
  if (!close) return null;
  const race = { ...room.person(close.beaten_by), ...margin(close.behind_ms), move: close.move };
  return close.player === you
    ? markup("acuity-beat-you", { ...race })
    : markup("acuity-beat", { ...race, loser: room.name(close.player) });
}

/** @param {Room<StandardView>} room @param {OutcomeView} outcome */
export function winInWords(
  room,
  { winner, match, penalty_from, took_ms, missed, worth, close_calls },
) {
  if (!match)
    return markup("acuity-wins-challenge", { ...room.person(winner), missed: missed.length });
  const seconds = number(took_ms / 1000, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const win = { ...room.person(winner), worth, timed: !close_calls.length, seconds };
  if (!penalty_from) return markup("acuity-wins", { ...win });
  return penalty_from === room.view.you
    ? markup("acuity-wins-from-you", { ...win })
    : markup("acuity-wins-from", { ...win, loser: room.name(penalty_from) });
}

/** Sends a copy of the won tile to its new owner. @param {string | null} winner */
export function fly(winner) {
  requestAnimationFrame(() => {
    const tile = document.querySelector(".drawn .flying");
    const owner = document.querySelector(`[data-player="${winner}"] .figure`);
    if (!tile || !owner || matchMedia("(prefers-reduced-motion)").matches) return;
    const [from, to] = [tile.getBoundingClientRect(), owner.getBoundingClientRect()];
    const x = to.x + to.width / 2 - from.x - from.width / 2;
    const y = to.y + to.height / 2 - from.y - from.height / 2;
    const landed = { opacity: 1, transform: `translate(${x}px, ${y}px) scale(0.15)` };
    tile.animate([{ opacity: 1, transform: "none" }, landed], {
      duration: 550,
      easing: "ease-in",
    });
  });
}
