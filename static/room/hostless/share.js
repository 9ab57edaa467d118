// Sharing a few lines of text: they are shown first, and then copied or sent.

import { addStyles } from "../../add-styles.js";
import "../../copy-text.js";
import { t } from "../../i18n.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { titledDialog } from "../page/widgets.js";

/** @import { Room } from "../room.js" */

// Without its sheet the field is only plainer, and still works.
addStyles("copy-text").catch(() => {});

/** @param {Room} room @param {string} text */
export function shareButton(room, text) {
  const dialog = () => titledDialog(room, t("attempt-share-title"), waysToShare(text));
  return html`<button class="button blue" aria-haspopup="dialog" @click=${() => room.setDialog(dialog)}>${t("attempt-share")}</button>`;
}

/** @param {string} text */
function waysToShare(text) {
  // If sending fails or is called off, the text is still there to be copied.
  // eslint-disable-next-line no-restricted-properties -- Its button shows only where there is one.
  const send = () => navigator.share({ text }).catch(() => {});
  return html`<p>${t("attempt-share-note")}</p>
    <copy-text data-copied=${t("attempt-copied")} data-failed=${t("attempt-copy-yourself")}>
      <textarea readonly translate="no" dir="auto" rows=${text.split("\n").length + 1}
        aria-label=${t("attempt-share-title")} .value=${text}></textarea>
      <button class="button blue" type="button">${t("attempt-copy")}</button>
      <small role="status"></small>
    </copy-text>
    ${"share" in navigator ? html`<button class="button" @click=${send}>${t("attempt-send")}</button>` : nothing}`;
}
