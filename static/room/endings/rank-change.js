// What a rated game did to this player's rank, such as "+18, up 2 to 3rd", in the server's words.

import { t } from "../../i18n.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { ratingOf } from "../club.js";
import { Answer } from "../loading/answer.js";

/** @type {Answer<{game_id: number, words: string}>} */
const onServer = new Answer();

/** It is on the club's ladder in a private club's room. @param {import("../room.js").Room} room */
export function rankChange(room) {
  const own = room.view.players.find(({ id }) => id === room.view.you);
  const words = own && (own.rating ? wordsOnServer(room, own.id) : wordsInClub(room, own));
  if (!words && !own?.rating) return nothing;
  const line = words ? t("podium-rank-change", { change: words }) : nothing;
  return html`<p class="status rank-change" role="status">${line}</p>`;
}

/** @param {import("../room.js").Room} room @param {string} player */
function wordsOnServer(room, player) {
  const { summary, revision } = room.view;
  const path = `/games/${summary?.game_id}/rank-changes/${player}`;
  const answer = onServer.latest(room, path, revision);
  return answer?.game_id === summary?.game_id ? answer?.words : undefined;
}

/** @param {import("../room.js").Room} room @param {import("../../wire.js").PlayerView} player */
function wordsInClub(room, player) {
  const rating = ratingOf(room, player);
  return rating && "words" in rating ? /** @type {string | undefined} */ (rating.words) : undefined;
}
