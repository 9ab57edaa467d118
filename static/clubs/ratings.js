// How a game moved a private club's ladder. A phone loads this only in such a club's room.

import { ClubAnswer } from "./asking.js";

/**
 * @import { Room } from "../room/room.js"
 * @typedef {{before: number, after: number, weight: number, words?: string}} Change the viewer's
 *   own has words for what it did to their rank
 */

/** @type {ClubAnswer<{game_id: number, changes: Record<string, Change>}>} */
const ratings = new ClubAnswer("ratings");

/** @param {Room} room @param {string} player @returns {Change | undefined} */
export function clubRating(room, player) {
  const answer = ratings.latest(room);
  return answer?.game_id === room.view.summary?.game_id ? answer?.changes[player] : undefined;
}
