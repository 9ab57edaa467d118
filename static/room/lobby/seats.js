// Who has a seat in the lobby, and who sits out.

import { avatar } from "../../avatar.js";
import { fetchMessages, t } from "../../i18n.js";
import { joinedMarkup, verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { openPlayer } from "../hosting.js";
import { notify } from "../page/notices.js";
import { icon, signalTag } from "../page/widgets.js";
import { readinessTag } from "./readiness.js";

/**
 * @import { LobbyView, LobbyPlayerView } from "../../wire.js"
 * @import { GameModule, Room } from "../room.js"
 */

/** Free seats are drawn up to this many, which a phone keeps room for. */
const SEATS_SHOWN = 6;

/** @param {Room<LobbyView>} room @param {GameModule} game */
export function seats(room, game) {
  const { view } = room;
  const free = Math.min(SEATS_SHOWN, view.seats.most) - view.players.length;
  // In a crowd one's own seat comes first, or it would have to be scrolled to.
  const isMine = (/** @type {LobbyPlayerView} */ { id }) => Number(id === view.you);
  const players = [...view.players];
  const overflows = players.length > SEATS_SHOWN;
  if (overflows) players.sort((a, b) => isMine(b) - isMine(a));
  return html`
    <ul class="seats ${overflows ? "overflowing" : ""}" aria-label=${t("lobby-seats")} tabindex="0">
      ${players.map((player) => seat(room, game, player))}
      ${Array.from({ length: free }, () => html`<li class="free" aria-hidden="true"></li>`)}
    </ul>`;
}

/** @param {Room<LobbyView>} room */
export function spectators(room) {
  const { spectators, you } = room.view;
  if (!spectators.length) return nothing;
  const names = spectators.map(({ id, name }) =>
    room.isHost && id !== you
      ? html`<button aria-haspopup="dialog" @click=${() => openPlayer(room, id)}><u>${verbatim(name)}</u></button>`
      : verbatim(name),
  );
  return html`<small>${t("seat-spectators")} ${joinedMarkup(names)}</small>`;
}

/** @param {Room<LobbyView>} room @param {GameModule} game @param {LobbyPlayerView} player */
function seat(room, game, player) {
  const { view } = room;
  const tags = [
    player.id === view.host && t("room-tag-host"),
    player.bot && t(`level-${player.bot}`),
    ...(game.tags?.(view, player.id) ?? []),
    // A third word would not fit beside the pencil, and hosts know whether they are ready.
    !(room.isHost && player.id === view.you) && readinessTag(view, player),
    player.connected ? signalTag(player) : t("room-tag-away"),
  ].filter(Boolean);
  // Where a third word would not fit, the pencil is enough to say whose seat it is.
  if (player.id === view.you && tags.length < 2) tags.unshift(t("room-tag-you"));
  const label = html`
    ${avatar(player)}
    ${verbatim(player.name)}
    <small>${tags.join(", ")}</small>`;
  if (player.id === view.you) {
    return html`<li><button class="seat own" aria-haspopup="dialog" title=${t("room-own-seat")} @click=${() => openOwnSeat(room, game)}>${label}${icon("pencil")}</button></li>`;
  }
  return html`<li>${
    room.isHost
      ? html`<button class="seat" aria-haspopup="dialog" @click=${() => openPlayer(room, player.id)}>${label}</button>`
      : html`<span class="seat">${label}</span>`
  }</li>`;
}

/** @param {Room<LobbyView>} room @param {GameModule} game */
async function openOwnSeat(room, game) {
  try {
    const [{ openPicker }] = await Promise.all([
      import("./avatar-picker.js"),
      fetchMessages("avatars"),
    ]);
    await openPicker(room, room.isHost && !!game.aboutPlayer);
  } catch {
    notify(t("room-picker-failed"));
  }
}
