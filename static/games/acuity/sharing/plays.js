// Acuity for several players on one device. This is its `SharedGame` (see room/sharing/device.js).

import { t } from "../../../i18n.js";
import { hasCalls } from "../helps.js";
import { SharedCooperative } from "./cooperative.js";
import { SharedStandard } from "./standard.js";

/**
 * @import { SharedRoom } from "../../../room/sharing/device.js"
 * @import { AcuitySettings } from "../../../wire.js"
 */

/** @param {SharedRoom<any>} room */
export function makePlay(room) {
  return hasCalls(room.view.settings) ? new SharedStandard(room) : new SharedCooperative(room);
}

/** @param {{settings: AcuitySettings}} view @param {string[]} players */
export function cautions({ settings }, players) {
  /** @param {"early-look" | "snatch"} help */
  const onlySomeHave = (help) =>
    hasCalls(settings) &&
    new Set(players.map((player) => !!settings.helps[player]?.includes(help))).size > 1;
  return [
    ...(onlySomeHave("early-look") ? [t("sharing-caution-early-look")] : []),
    ...(onlySomeHave("snatch") ? [t("sharing-caution-snatch")] : []),
  ];
}
