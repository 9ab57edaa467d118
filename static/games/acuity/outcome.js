// How the last tile went: the match that won it, or the ones that everybody missed.

import { margin } from "../../room/timer.js";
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
  return `${winInWords(room, outcome)} ${closeCallInWords(room, outcome)}`.trim();
}

/** The one that this viewer lost, or else one that they won, or else the first.
 * @param {Room<StandardView>} room @param {OutcomeView} outcome */
export function closeCallInWords(room, { close_calls }) {
  const { you } = room.view;
  const close =
    close_calls.find(({ player }) => player === you) ??
    close_calls.find(({ beaten_by }) => beaten_by === you) ??
    close_calls.at(0);
  if (!close) return "";
  const whose = close.player === you ? "your" : `${room.nameOf(close.player)}’s`;
  const move = close.move === "call" ? "call" : "Challenge";
  return `${room.who(close.beaten_by, "beat", "beat")} ${whose} ${move}${margin(close.behind_ms)}.`;
}

/** @param {Room<StandardView>} room @param {OutcomeView} outcome */
export function winInWords(
  room,
  { winner, match, penalty_from, took_ms, missed, worth, close_calls },
) {
  if (!match) {
    const there = missed.length
      ? `Everyone missed ${missed.length === 1 ? "a match" : `${missed.length} matches`}.`
      : "There was no match.";
    return `${room.who(winner, "win", "wins")} the Challenge. ${there}`;
  }
  const loser = penalty_from === room.view.you ? "you" : room.nameOf(penalty_from);
  const penalty = penalty_from ? `, and one from ${loser}` : "";
  const how = close_calls.length ? "" : ` in ${(took_ms / 1000).toFixed(1)} s`;
  const prize = worth > 1 ? `${worth} points` : "the tile";
  return `${room.who(winner, "win", "wins")} ${prize}${how}${penalty}.`;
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
    tile.animate([{ opacity: 1 }, { opacity: 1, translate: `${x}px ${y}px`, scale: 0.15 }], {
      duration: 550,
      easing: "ease-in",
    });
  });
}
