// What a room knows of Speed Painting before it is played.

import { fetchMessages, t } from "../../i18n.js";
import { HOW_TO_PAINT, KEYS } from "./how-to-paint.js";

export { aboutPlayer, tags } from "./helps.js";
export { fields } from "./speed-settings.js";

/** @import { SpeedPaintingView } from "../../wire.js" */

export const INTERRUPTING_PHASES = ["review"];
export const QUIET_REFUSALS = ["wrong-round"];
export const OUTLAST_PAUSE = ["paint", "pencil", "announce", "give_up"];
export const RACES = ["announce"];

/** @param {SpeedPaintingView} view */
export function racedFor({ phase, round, grid }) {
  return phase === "painting" && grid ? round : null;
}

export function pitch() {
  return t("speed-pitch");
}

export function howToPlay() {
  return [
    ...HOW_TO_PAINT,
    t("speed-how-announce"),
    t("speed-how-round"),
    [KEYS, " ", t("speed-how-keys")],
  ];
}

export async function loadPlay() {
  await fetchMessages("speed-painting");
  return (await import("./speed-painting.js")).play;
}
