// How a host at the big screen moves a game of Acuity on.

import { t } from "../../../i18n.js";

/** @import { NextStep } from "../../../screen/shows.js" */

/** A host who does not play may flip for whoever's turn it is.
 * @param {{flipper?: string | null, tile_number?: number}} view @returns {NextStep | null} */
export function nextStep({ flipper, tile_number }) {
  return flipper ? { label: t("acuity-flip"), sends: { type: "flip", tile_number } } : null;
}
