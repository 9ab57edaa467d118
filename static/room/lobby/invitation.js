// The ways into a room: its code, its link and its QR code.

import { fetchMessages, language, t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { notify } from "../page/notices.js";
import { PAINTS } from "../page/widgets.js";
import { currentInvitation } from "./current-invitation.js";

/** @import { Room } from "../room.js" */

/** Only a host at home needs it. @type {typeof import("./phone-help.js") | "coming" | undefined} */
let help;

let hasShareFailed = false;

/** @param {Room} room */
export function invitation(room) {
  if (!room.view.options.hide_code) return waysIn(room);
  if (!room.isHost) return html`<p class="status">${t("invitation-hidden")}</p>`;
  return html`<details><summary>${t("invitation-unhide")}</summary>${waysIn(room)}</details>`;
}

/** @param {Room} room */
function waysIn(room) {
  const { view, site, isHost } = room;
  const { link, qr, home, isLocal, addresses } = currentInvitation(room);
  const letters = [...view.code];
  // Most of what keeps phones out can be cured only at the server's own computer.
  const isAtServer = isLocal || addresses.length > 0;
  return html`
    <section class="invitation column" aria-label=${t("lobby-invitation")}>
      <div class="code" role="img" aria-label=${t("lobby-code", { code: letters.join(" ") })}>
        ${letters.map((letter, index) => html`<span class=${PAINTS[index]} translate="no">${letter}</span>`)}
      </div>
      ${isLocal && isHost ? html`<small>${t("lobby-local")}</small>` : nothing}
      <details>
        <summary>${t("lobby-ways-in")}</summary>
        <div class="stack">
          <img src=${qr} alt=${t("lobby-qr")}>
          <div class="link">
            <input readonly dir="ltr" aria-label=${t("lobby-link")} .value=${link} @copy=${copied}>
            ${
              // A link that works only on this computer is not worth sending to anyone.
              "share" in navigator && !isLocal && !hasShareFailed
                ? html`<button class="button small" @click=${() => share(room, link)}>${t("invitation-share")}</button>`
                : html`<button class="button small" @click=${copy}>${t("lobby-copy")}</button>`
            }
          </div>
          <a href="${site.base}/rooms/${view.code}/screen?language=${language()}" target="_blank">${t("lobby-open-screen")}</a>
          ${isLocal ? nothing : html`<small>${markup("lobby-tv", { address: verbatim(`${home}/tv`) })}</small>`}
          ${isAtServer ? nothing : phoneHelp(room)}
        </div>
      </details>
      ${isAtServer ? phoneHelp(room) : nothing}
    </section>`;
}

/** @param {Room} room */
function phoneHelp(room) {
  if (!room.isHost || !currentInvitation(room).isAtHome) return nothing;
  if (!help) fetchHelp(room).catch(() => notify(t("host-tools-failed")));
  return html`
    <details>
      <summary>${t("phones-help")}</summary>
      <div class="stack">${typeof help === "object" ? help.whatToTry(room) : nothing}</div>
    </details>`;
}

/** @param {Room} room */
async function fetchHelp(room) {
  help = "coming";
  await fetchMessages("phone-help");
  help = await import("./phone-help.js");
  room.redraw();
}

/** A chat program fetches a link's preview in no one's language, so the link tells it mine.
 * @param {string} link */
function toSend(link) {
  return language() === "en" ? link : `${link}?from=${language()}`;
}

/** @param {Room} room @param {string} link */
async function share(room, link) {
  try {
    // eslint-disable-next-line no-restricted-properties -- Its button shows only where there is one.
    await navigator.share({ text: t("invitation-text"), url: toSend(link) });
  } catch (error) {
    // Its owner has thought better of it, or has tapped again while the sheet was opening.
    if (["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)) return;
    hasShareFailed = true;
    notify(t("invitation-share-failed"));
    room.redraw();
  }
}

/** @param {ClipboardEvent} event */
function copied(event) {
  const { value, selectionStart, selectionEnd } = /** @type {HTMLInputElement} */ (event.target);
  if (selectionStart !== 0 || selectionEnd !== value.length) return;
  event.clipboardData?.setData("text/plain", toSend(value));
  event.preventDefault();
}

/** @param {Event} event */
function copy(event) {
  const button = /** @type {HTMLElement} */ (event.currentTarget);
  /** @type {HTMLInputElement} */ (button.previousElementSibling).select();
  // navigator.clipboard is missing on plain http; this older way works everywhere.
  notify(document.execCommand("copy") ? t("lobby-copied") : t("lobby-copy-yourself"));
}
