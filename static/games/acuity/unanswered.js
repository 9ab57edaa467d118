// A move that the server has not answered yet is said to be on its way, and never to be made.

import { t } from "../../i18n.js";
import { html } from "../../vendor/lit-html.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { RoomView, SprintCommand, StandardCommand } from "../../wire.js"
 * @import { MatchingCommand } from "./matching.js"
 */

const WORDS = {
  give_up: t("acuity-giving-up"),
  show: t("acuity-sending-match"),
  call: t("acuity-sending-call"),
  challenge: t("acuity-sending-challenge"),
  declare: t("acuity-sending-declare"),
  hold: t("acuity-sending-move"),
  set_aside: t("acuity-sending-move"),
  pass: t("acuity-sending-move"),
  lay: t("acuity-sending-move"),
};

/** @param {Room<RoomView, StandardCommand | SprintCommand | MatchingCommand>} room */
export function unanswered(room) {
  const waiting = room.pendingMessage(WORDS);
  return waiting && html`<span class="unanswered">${waiting}</span>`;
}
