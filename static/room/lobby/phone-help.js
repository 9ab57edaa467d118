// For a host whose guests' phones cannot reach the server: what to try, and its other addresses.

import { t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { notify } from "../page/notices.js";
import { chooseAddress, currentInvitation } from "./current-invitation.js";

/**
 * @import { LanAddress } from "./current-invitation.js"
 * @import { Room } from "../room.js"
 */

const KINDS = {
  "wi-fi": t("phones-kind-wi-fi"),
  network: t("phones-kind-network"),
  hotspot: t("phones-kind-hotspot"),
  virtual: t("phones-kind-virtual"),
  bluetooth: t("phones-kind-bluetooth"),
  vpn: t("phones-kind-vpn"),
};

/** @param {Room} room */
export function whatToTry(room) {
  const { obstacle, addresses } = currentInvitation(room);
  return obstacle ? html`<small>${cure(obstacle)}</small>` : advice(room, addresses);
}

/** @param {"not-listening" | "no-network" | "opened-as-localhost"} obstacle */
function cure(obstacle) {
  if (obstacle === "no-network") return t("phones-no-network");
  if (obstacle === "opened-as-localhost") return t("phones-opened-as-localhost");
  const option = html`<code dir="ltr" translate="no">--lan</code>`;
  return markup("phones-not-listening", { option });
}

/** @param {Room} room @param {LanAddress[]} addresses */
function advice(room, addresses) {
  return html`
    <small>${markup("phones-same-wi-fi")}</small>
    ${
      addresses.length > 1
        ? html`<div class="stack" role="group" aria-label=${t("phones-addresses")}>
            <small>${markup("phones-other-address")}</small>
            ${addresses.map((address) => addressButton(room, address))}
          </div>`
        : nothing
    }
    <small>${markup("phones-firewall")}</small>
    <small>${markup("phones-guest-network")}</small>`;
}

/** @param {Room} room @param {LanAddress} address */
function addressButton(room, { ip, kind, in_use }) {
  const choose = async () =>
    notify((await chooseAddress(room, ip)) ? t("phones-changed") : t("phones-not-changed"));
  const label = in_use
    ? markup("phones-address-in-use", { ip: verbatim(ip), kind: KINDS[kind] })
    : markup("phones-address", { ip: verbatim(ip), kind: KINDS[kind] });
  return html`
    <button class="button small" aria-pressed=${in_use} @click=${choose}>
      <span>${label}</span>
    </button>`;
}
