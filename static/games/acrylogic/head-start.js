// A younger player's head start, for the phones and the big screen alike.

import { t } from "../../i18n.js";
import { markup } from "../../markup.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { HeadStartView, SpeedPaintingView } from "../../wire.js"
 */

/** Whether this viewer has a grid that is being raced for. @param {SpeedPaintingView} view */
export function isRacing({ phase, grid }) {
  return phase === "painting" && !!grid;
}

/** @param {Room<SpeedPaintingView, any>} room @param {HeadStartView} headStart */
export function headStartWords(room, { players }) {
  return players.length === 1
    ? markup("speed-head-start-one", { name: room.name(players[0]) })
    : t("speed-head-start-several", { n: players.length });
}
