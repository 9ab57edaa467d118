// While players wait for a deal: how it is getting on, and the host's way out.

import { t } from "../../i18n.js";
import { html, nothing } from "../../vendor/lit-html.js";

/** @import { Room } from "../room.js" */

/** It stands in for the buttons that would start play.
 * @param {Room} room @returns {unknown} null unless someone is waiting */
export function dealing(room) {
  const progress = room.view.dealing;
  if (!progress) return null;
  const cancel = html`<button class="button small" ?disabled=${room.pending("cancel_start").length > 0}
    @click=${() => room.send({ type: "cancel_start" })}>${t("room-dealing-cancel")}</button>`;
  return html`
    <div class="dealing">
      <p>
        <strong role="status">${t("room-dealing")}</strong>
        <small>${t("room-dealing-try", { n: progress.attempts + 1 })}</small>
      </p>
      ${room.isHost && !room.isPlaying ? cancel : nothing}
    </div>`;
}
