// How a host at the big screen moves a game of Acrylogic on.

import { t } from "../../../i18n.js";
import { afterReview } from "../race.js";

/**
 * @import { NextStep } from "../../../screen/shows.js"
 * @import { SpeedPaintingView } from "../../../wire.js"
 */

/** @param {SpeedPaintingView} view @returns {NextStep | null} */
export function speedStep(view) {
  if (view.phase !== "review") return null;
  const next = afterReview(view);
  const label = next === "grid" ? t("paint-next-grid") : t("speed-after-last", { next });
  return { label, sends: { type: "next", round: view.round } };
}

/** @returns {NextStep} */
export function relaxStep() {
  return { label: t("relax-finish-for-now"), sends: { type: "finish" } };
}
