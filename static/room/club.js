// The way to club/, which only a club's room needs. Each person fetches only their own part of it.

import { addStyles } from "../add-styles.js";
import { fetchMessages, t } from "../i18n.js";
import { OnDemand } from "./loading/on-demand.js";

const FAILED = t("club-tools-failed");

const reception = new OnDemand(
  () => [import("./club/reception.js"), fetchMessages("club-room")],
  FAILED,
);
const ratings = new OnDemand(() => [import("../clubs/ratings.js")], FAILED);

/** The reception loads these two for whoever needs them. */
export const visiting = new OnDemand(
  () => [import("./club/visitor.js"), addStyles("club-room")],
  FAILED,
);
export const organizing = new OnDemand(
  () => [import("./club/organizer.js"), addStyles("club-room")],
  FAILED,
);

/** It is undefined outside a club, and each part of it until that has come.
 * @param {import("./room.js").Room} room */
export function clubTools(room) {
  if (!room.view.club) return undefined;
  reception.load(room);
  reception.module?.followReception(room);
  return { reception: reception.module, visitor: visiting.module, organizer: organizing.module };
}

/** How a game has moved a player's rating: on the server's ladder, or on a private club's.
 * @param {import("./room.js").Room} room @param {import("../wire.js").PlayerView} player */
export function ratingOf(room, player) {
  if (room.view.audience === "public" || !room.view.club || room.view.unrated) return player.rating;
  ratings.load(room);
  return ratings.module?.clubRating(room, player.id);
}
