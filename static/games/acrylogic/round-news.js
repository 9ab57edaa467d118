// What a phone tells of a round of Speed Painting as it happens, in notices and sounds.

import { markup } from "../../markup.js";
import { notify, say } from "../../room/page/notices.js";
import { sound } from "../../room/page/sounds.js";
import { isClosing } from "./race.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { ReviewView, SpeedPaintingPlayer, SpeedPaintingView } from "../../wire.js"
 */

/** Or a crowd would keep a notice over every racer's title, and talk over a screen reader's grid. */
const ANNOUNCEMENTS_TOLD = 3;

/** @param {Room<SpeedPaintingView>} room @param {SpeedPaintingPlayer} player */
export function tellAnnouncement(room, { id, place }) {
  const { view } = room;
  // A review tells it anyway, and the notice that the clock has been cut matters more.
  const isToldOtherwise = view.has_big_screen || !!view.review || isClosing(view);
  const isOwn = id === view.you;
  const tell = isOwn || isToldOtherwise ? say : notify;
  if (isOwn || Number(place) <= ANNOUNCEMENTS_TOLD)
    tell(markup("speed-announces", { ...room.person(id) }));
  sound("call");
}

/** @param {Room<SpeedPaintingView>} room @param {ReviewView} review */
export function soundVerdict({ view }, { verdicts }) {
  const own = verdicts.find(({ player }) => player === view.you);
  if (own) sound(own.errors.length ? "woops" : "win");
}
