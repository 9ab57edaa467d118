// A race against the recordings of a finished game.

import { t } from "../../i18n.js";
import { html } from "../../vendor/lit-html.js";
import { rematchButton } from "./parts.js";

export { startingAtOnce as waiting } from "./parts.js";
export { sideBySide as outcome } from "./runs.js";

/** @import { Room } from "../room.js" */

export function title() {
  return t("ghosts-title");
}

export function costOfLeaving() {
  return t("ghosts-leaving");
}

/** Whoever came by a friend's link has that page to go back to. @param {Room} room */
export function whatNext(room) {
  const { site, view } = room;
  const dare = view.policy?.details.dare;
  const wayOn = dare
    ? html`<a class="button red" href="${site.base}/dares/${dare}">${t("ghosts-both-runs")}</a>`
    : html`<a class="button" href="${site.base}/">${t("ghosts-home")}</a>`;
  return html`<div class="buttons">${wayOn}${rematchButton(room, t("ghosts-again"), dare ? "" : "red")}</div>`;
}
