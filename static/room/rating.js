// How a game has moved a player's rating: on the server's ladder, or on a private club's.

/**
 * @import { PlayerView } from "../wire.js"
 * @import { Room } from "./room.js"
 */

/** @type {typeof import("../clubs/ratings.js") | undefined} */
let clubRatings;
let hasAskedForClubRatings = false;

/** A club's ladder is in no view, so it is asked for, and the room drawn again once it has come.
 * @param {Room} room @param {PlayerView} player */
export function ratingOf(room, player) {
  if (room.view.audience === "public" || room.view.unrated) return player.rating;
  if (!hasAskedForClubRatings) loadClubRatings(room);
  return clubRatings?.clubRating(room, player.id);
}

/** @param {Room} room */
async function loadClubRatings(room) {
  hasAskedForClubRatings = true;
  clubRatings = await import("../clubs/ratings.js");
  room.redraw();
}
