// What the server has told a room's page, or its big screen, as it loaded.

import { t } from "../i18n.js";
import { tabPlayer } from "./tab-player.js";

export const root = /** @type {HTMLElement} */ (document.getElementById("room"));

const { base = "", code = "", invitation = "" } = root.dataset;
const isScreen = root.classList.contains("screen");

/** @type {import("./room.js").Site} */
export const site = {
  base,
  code,
  invitation,
  isGuest: "guest" in root.dataset,
  isScreen,
  isLocal: "local" in root.dataset,
};

export const ownPlayer = isScreen ? "" : tabPlayer(`${base}/device?room=${code}`);

/** Where a tab keeps the players who share it. After a switch of player it starts afresh. */
export const SHARERS_KEY = `sharers ${code} ${ownPlayer}`;

export const CONNECTION_WARNINGS = {
  open: "",
  lost: t("room-connection-lost", { isScreen }),
  unsaved: t("room-connection-unsaved"),
  blocked: t("room-connection-blocked"),
};

/** It names its player, since another tab may switch the device to someone else. */
export function socketAddress(player = ownPlayer) {
  const address = new URL(`${base}/api/v1/rooms/${code}/socket`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  if (isScreen) address.search = "watch=1";
  else if (player) address.searchParams.set("player", player);
  return address.href;
}
