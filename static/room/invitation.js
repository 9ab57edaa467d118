// The ways into a room: its code, its link and its QR code.

import { html, nothing } from "../vendor/lit-html.js";
import { notify } from "./notices.js";
import { PAINTS } from "./widgets.js";

/** @import { Room } from "./room.js" */

/** @param {Room} room */
export function invitation({ view, site, isHost }) {
  const letters = [...view.code];
  const qr = html`<img src="${site.base}/rooms/${view.code}/qr.svg" alt="QR code of the invitation link">`;
  const home = site.invitation.replace(/^https?:\/\/|\/rooms\/\w+$/g, "");
  return html`
    <section class="invitation column" aria-label="Invitation">
      <div class="code" role="img" aria-label="Room code ${letters.join(" ")}">
        ${letters.map((letter, index) => html`<span class=${PAINTS[index]}>${letter}</span>`)}
      </div>
      ${
        site.isScreen
          ? html`${qr}<p>${view.locked ? "This room is locked." : `Scan, or go to ${home}`}</p>`
          : html`<div class="link">
                <input readonly aria-label="Invitation link" .value=${site.invitation}>
                <button class="button small" @click=${copy}>Copy link</button>
              </div>
              <details>
                <summary>QR code and big screen</summary>
                <div class="stack">${qr}
                  <a href="${site.base}/rooms/${view.code}/screen" target="_blank">Open the big screen, for a TV</a>
                </div>
              </details>`
      }
      ${
        site.isLocal && (isHost || site.isScreen)
          ? html`<small>This link works only on this computer. To let phones in, stop the server
              and start it with <code>--lan</code>. The room will still be here.</small>`
          : nothing
      }
    </section>`;
}

/** @param {Event} event */
function copy(event) {
  const button = /** @type {HTMLElement} */ (event.currentTarget);
  /** @type {HTMLInputElement} */ (button.previousElementSibling).select();
  // navigator.clipboard is missing on plain http; this older way works everywhere.
  notify(document.execCommand("copy") ? "Link copied." : "Copy the selected link.");
}
