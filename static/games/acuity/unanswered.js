// A move that the server has not answered yet is said to be on its way, and never to be made.

import { html } from "../../vendor/lit-html.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { RoomView, StandardCommand } from "../../wire.js"
 * @import { MatchingCommand } from "./matching.js"
 */

const WORDS = {
  give_up: "Giving up…",
  show: "Sending your match…",
  call: "Sending your call…",
  challenge: "Sending your Challenge…",
  declare: "Sending your declaration…",
  hold: "Sending your move…",
  set_aside: "Sending your move…",
  lay: "Sending your move…",
};

/** @param {Room<RoomView, StandardCommand | MatchingCommand>} room */
export function unanswered(room) {
  const waiting = room.pendingMessage(WORDS);
  return waiting && html`<span class="unanswered">${waiting}</span>`;
}
