// The ways into a room: its code, its link and its QR code.

import { language, t } from "../i18n.js";
import { markup, verbatim } from "../markup.js";
import { html, nothing } from "../vendor/lit-html.js";
import { currentInvitation } from "./current-invitation.js";
import { notify } from "./notices.js";
import { phoneHelp } from "./phone-help.js";
import { PAINTS } from "./widgets.js";

/** @import { Room } from "./room.js" */

/** @param {Room} room */
export function invitation(room) {
  const { view, site, isHost } = room;
  const { link, qr: picture, home, isLocal } = currentInvitation(room);
  const letters = [...view.code];
  const qr = html`<img src=${picture} alt=${t("lobby-qr")}>`;
  return html`
    <section class="invitation column" aria-label=${t("lobby-invitation")}>
      <div class="code" role="img" aria-label=${t("lobby-code", { code: letters.join(" ") })}>
        ${letters.map((letter, index) => html`<span class=${PAINTS[index]} translate="no">${letter}</span>`)}
      </div>
      ${
        site.isScreen
          ? html`${qr}<p>${view.locked ? t("lobby-locked") : markup("lobby-scan", { address: verbatim(home) })}</p>`
          : html`<div class="link">
                <input readonly dir="ltr" aria-label=${t("lobby-link")} .value=${link}>
                <button class="button small" @click=${copy}>${t("lobby-copy")}</button>
              </div>
              ${isLocal && isHost ? html`<small>${t("lobby-local")}</small>` : nothing}
              <details>
                <summary>${t("lobby-qr-and-screen")}</summary>
                <div class="stack">${qr}
                  <a href="${site.base}/rooms/${view.code}/screen?language=${language()}" target="_blank">${t("lobby-open-screen")}</a>
                  ${isLocal ? nothing : html`<small>${markup("lobby-tv", { address: verbatim(`${home}/tv`) })}</small>`}
                </div>
              </details>
              ${phoneHelp(room)}`
      }
      ${isLocal && site.isScreen ? html`<small>${t("lobby-local")}</small>` : nothing}
    </section>`;
}

/** @param {Event} event */
function copy(event) {
  const button = /** @type {HTMLElement} */ (event.currentTarget);
  /** @type {HTMLInputElement} */ (button.previousElementSibling).select();
  // navigator.clipboard is missing on plain http; this older way works everywhere.
  notify(document.execCommand("copy") ? t("lobby-copied") : t("lobby-copy-yourself"));
}
