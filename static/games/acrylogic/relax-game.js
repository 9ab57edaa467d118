// What a room knows of Relax Painting before it is played.

import { fetchMessages, t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { HOW_TO_PAINT, KEYS } from "./how-to-paint.js";
import { magazineOptions } from "./magazine-options.js";

/**
 * @import { Field, Room } from "../../room/room.js"
 * @import { RelaxPaintingCommand, RelaxPaintingView } from "../../wire.js"
 */

export const QUIET_REFUSALS = ["wrong-round"];
export const OUTLAST_PAUSE = ["paint", "pencil"];

export function pitch() {
  return t("relax-pitch");
}

export function howToPlay() {
  const ownKeys = markup("relax-how-keys", {
    hint: verbatim(t("key-hint")),
    check: verbatim(t("key-check")),
    grids: verbatim(t("key-grids")),
  });
  return [...HOW_TO_PAINT, t("relax-how-shared"), t("relax-how-hints"), [KEYS, " ", ownKeys]];
}

/** @param {Room<RelaxPaintingView, RelaxPaintingCommand>} room @returns {Field[]} */
export function fields(room) {
  return [{ name: "magazine", label: t("paint-magazine"), options: magazineOptions(room) }];
}

export async function loadPlay() {
  await fetchMessages("relax-painting");
  return (await import("./relax-painting.js")).play;
}
