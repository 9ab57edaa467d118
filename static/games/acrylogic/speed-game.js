// What a room knows of Speed Painting before it is played.

import { fetchMessages, t } from "../../i18n.js";
import { HOW_TO_PAINT, KEYS } from "./how-to-paint.js";

export { aboutPlayer, tags } from "./helps.js";
export { fields } from "./speed-settings.js";

/** @import { SpeedPaintingSettings, SpeedPaintingView } from "../../wire.js" */

export const INTERRUPTING_PHASES = ["review"];
export const QUIET_REFUSALS = ["wrong-round"];
export const OUTLAST_PAUSE = ["paint", "pencil", "announce", "give_up"];
export const RACES = ["announce"];

/** @param {SpeedPaintingView} view */
export function racedFor({ phase, round, grid }) {
  return phase === "painting" && grid ? round : null;
}

/** @param {SpeedPaintingSettings} settings */
export function subtitle({ time_trial }) {
  return time_trial ? t("variation-time-trial") : null;
}

/** @param {SpeedPaintingView} view */
export function pitch({ settings }) {
  return settings.time_trial ? t("trial-pitch") : t("speed-pitch");
}

/** @param {SpeedPaintingView} view */
export function howToPlay({ settings }) {
  const announcing = settings.time_trial
    ? [t("trial-goal")]
    : [t("speed-how-announce"), t("speed-how-round")];
  return [...HOW_TO_PAINT, ...announcing, [KEYS, " ", t("speed-how-keys")]];
}

/** @param {SpeedPaintingSettings} settings */
export async function loadPlay({ time_trial }) {
  await fetchMessages("speed-painting");
  if (!time_trial) return (await import("./speed-painting.js")).play;
  const { TimeTrial, styled } = await import("./time-trial.js");
  await styled;
  return (/** @type {import("../../room/room.js").Room<any, any>} */ room) => new TimeTrial(room);
}
