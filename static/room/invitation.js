// The ways into a room: its code, its link and its QR code.

import { language, t } from "../i18n.js";
import { markup, verbatim } from "../markup.js";
import { html, nothing } from "../vendor/lit-html.js";
import { notify } from "./notices.js";
import { PAINTS } from "./widgets.js";

/** @import { Room } from "./room.js" */

/** @param {Room} room */
export function invitation({ view, site, isHost }) {
  const letters = [...view.code];
  const qr = html`<img src="${site.base}/rooms/${view.code}/qr.svg" alt=${t("lobby-qr")}>`;
  const home = site.invitation.replace(/^https?:\/\/|\/rooms\/\w+$/g, "");
  const option = html`<code dir="ltr" translate="no">--lan</code>`;
  return html`
    <section class="invitation column" aria-label=${t("lobby-invitation")}>
      <div class="code" role="img" aria-label=${t("lobby-code", { code: letters.join(" ") })}>
        ${letters.map((letter, index) => html`<span class=${PAINTS[index]} translate="no">${letter}</span>`)}
      </div>
      ${
        site.isScreen
          ? html`${qr}<p>${view.locked ? t("lobby-locked") : markup("lobby-scan", { address: verbatim(home) })}</p>`
          : html`<div class="link">
                <input readonly dir="ltr" aria-label=${t("lobby-link")} .value=${site.invitation}>
                <button class="button small" @click=${copy}>${t("lobby-copy")}</button>
              </div>
              <details>
                <summary>${t("lobby-qr-and-screen")}</summary>
                <div class="stack">${qr}
                  <a href="${site.base}/rooms/${view.code}/screen?language=${language()}" target="_blank">${t("lobby-open-screen")}</a>
                </div>
              </details>`
      }
      ${
        site.isLocal && (isHost || site.isScreen)
          ? html`<small>${markup("lobby-local", { option })}</small>`
          : nothing
      }
    </section>`;
}

/** @param {Event} event */
function copy(event) {
  const button = /** @type {HTMLElement} */ (event.currentTarget);
  /** @type {HTMLInputElement} */ (button.previousElementSibling).select();
  // navigator.clipboard is missing on plain http; this older way works everywhere.
  notify(document.execCommand("copy") ? t("lobby-copied") : t("lobby-copy-yourself"));
}
