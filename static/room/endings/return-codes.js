// At a night's end, the way back for each guest who was there on this device.

import { avatarWithName } from "../../avatar.js";
import { t } from "../../i18n.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { ownPlayer, site } from "../site.js";

/**
 * @import { Room } from "../room.js"
 * @import { DevicePlayer } from "../sharing/players-dialog.js"
 */

/** @type {DevicePlayer[]} */
let onDevice = [];

/** They are asked for only now, since players may have been added after the page loaded.
 * If that fails, the rest of the night's end goes on without them. */
export async function fetchReturnCodes() {
  const answer = await fetch(`${site.base}/device/players`)
    .then((response) => response.json())
    .catch(() => null);
  onDevice = answer?.players ?? [];
}

/** @param {Room} room */
export function returnCodes({ view, everyone }) {
  const people = [...everyone, ...(view.night?.standings ?? [])];
  const tonight = [ownPlayer, ...people.map(({ id }) => id)];
  const guests = onDevice.filter(({ id, return_code }) => return_code && tonight.includes(id));
  if (!guests.length) return nothing;
  return html`<section class="card">
    <h2>${t("night-next-time")}</h2>
    <p>${t("night-return-code", { n: guests.length })}</p>
    ${guests.map(codeOf)}
    ${guests.some(({ is_current }) => is_current) ? html`<a href="${site.base}/account">${t("night-password")}</a>` : nothing}
  </section>`;
}

/** @param {DevicePlayer} guest */
function codeOf(guest) {
  return html`<div class="way-back">
    ${onDevice.length > 1 ? avatarWithName(guest) : nothing}
    <span class="return-code" translate="no">${guest.return_code?.match(/.{4}/g)?.join("-")}</span>
  </div>`;
}
