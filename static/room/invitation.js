// The room's code and link.

import { html } from "../vendor/lit-html.js";
import { notify } from "./notices.js";
import { PAINTS } from "./pieces.js";

/** @import { AnyView, Table } from "./table.js" */

/** @param {Table<AnyView>} table */
export function invitation({ view, site }) {
  const letters = [...view.code];
  return html`
    <section class="invitation column" aria-label="Invitation">
      <div class="code" role="img" aria-label="Room code ${letters.join(" ")}">
        ${letters.map((letter, index) => html`<span class=${PAINTS[index]}>${letter}</span>`)}
      </div>
      <div class="link">
        <input readonly aria-label="Invitation link" .value=${site.invitation}>
        <button class="button small" @click=${copy}>Copy link</button>
      </div>
    </section>`;
}

/** @param {Event} event */
function copy(event) {
  const button = /** @type {HTMLElement} */ (event.currentTarget);
  /** @type {HTMLInputElement} */ (button.previousElementSibling).select();
  // navigator.clipboard is missing on plain http; this older way works everywhere.
  notify(document.execCommand("copy") ? "Link copied." : "Copy the selected link.");
}
