// Coming into a room whose host approves each arrival.

import { t } from "../../i18n.js";
import { markup } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { hostTools } from "../hosting.js";
import { languageSwitch } from "../page/language-switch.js";

/** @import { Room } from "../room.js" */

/** The whole page, for someone who has not been let in yet. @param {Room} room */
export function waitingRoom(room) {
  const { view, site } = room;
  const name = room.name(view.stands_in_for ?? view.host);
  const isOver = view.phase === "night-over";
  return html`
    <header class="bar"><h1>${t("site-name")}</h1></header>
    <main class="rejected">
      <div class="card narrow" role="status">
        <h2>${isOver ? t("room-say-night-over") : t("seat-awaiting")}</h2>
        ${isOver ? nothing : html`<p>${markup("seat-awaiting-note", { name })}</p>`}
      </div>
      ${languageSwitch(site)}
    </main>`;
}

/** What the host sees of them, in any phase. @param {Room} room */
export function applicantsNotice(room) {
  return room.view.hosting?.applicants.length ? hostTools(room)?.applicantsNotice(room) : null;
}
