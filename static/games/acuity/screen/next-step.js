// How a host at the big screen moves a game of Acuity on.

import { t } from "../../../i18n.js";

/** @import { NextStep } from "../../../screen/shows.js" */

/** @param {{host: string, flipper?: string | null, tile_number?: number}} view
 * @returns {NextStep | null} */
export function nextStep({ host, flipper, tile_number }) {
  if (flipper !== host) return null;
  return { label: t("acuity-flip"), command: { type: "flip", tile_number } };
}
