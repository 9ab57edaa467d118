// What there is to watch for someone who is not painting: the race of those who still are.

import { avatar } from "../../avatar.js";
import { ordinal, t } from "../../i18n.js";
import { verbatim } from "../../markup.js";
import { cheerButtons } from "../../room/chat/cheers.js";
import { html } from "../../vendor/lit-html.js";
import { painters } from "./race.js";

/**
 * @import { Room, Scene } from "../../room/room.js"
 * @import { SpeedPaintingCommand, SpeedPaintingPlayer, SpeedPaintingView } from "../../wire.js"
 * @typedef {Room<SpeedPaintingView, SpeedPaintingCommand>} SpeedRoom
 */

const MOST_LANES = 3;

/** @param {SpeedRoom} room @param {boolean} isAnnouncing @param {boolean} isGivingUp */
export function onlookerDock(room, isAnnouncing, isGivingUp) {
  const { view, me } = room;
  const busy = painters(view);
  const waiting = stillPainting(room, busy);
  /** @returns {string[]} a heading, and the lines under it */
  const words = () => {
    if (me?.place) {
      const heading = t("speed-announced", { place: ordinal(me.place) });
      return [heading, t("speed-at-stake", { n: me.points }), waiting];
    }
    if (me?.gave_up) return [t("speed-gave-up"), waiting];
    if (isAnnouncing) return [t("speed-sending-grid"), t("speed-sending-grid-note")];
    if (isGivingUp) return [t("speed-sending"), t("speed-sending-give-up")];
    return [t("speed-who-first"), waiting];
  };
  const [heading, ...lines] = words();
  const lane = (/** @type {SpeedPaintingPlayer} */ player) =>
    html`<li class=${player.color}>${avatar(player)}${verbatim(player.name)}${progressBar(player, view.grid_size)}</li>`;
  return html`<div class="painter-dock">
    <h2 class="status">${heading}</h2>
    <div class="status">${lines.map((line) => html`<p>${line}</p>`)}</div>
    <ol class="lanes">${busy.slice(0, MOST_LANES).map(lane)}</ol>
    ${cheerButtons(room)}
  </div>`;
}

/** For a player's chip. @param {SpeedPaintingPlayer} player @param {number} size
 * @returns {ReturnType<Scene["describe"]>} */
export function progressOf(player, size) {
  if (player.announced) return { doing: t("speed-tag-done"), mood: "lit" };
  if (player.gave_up) return { doing: t("speed-tag-gave-up"), mood: "out" };
  return { doing: progressBar(player, size) };
}

/** @param {SpeedPaintingPlayer} player @param {number} size */
function progressBar({ progress }, size) {
  return html`<progress aria-label=${t("speed-progress")} max=${size ** 2} value=${progress}></progress>`;
}

/** Whom the round is waiting for, and what will end the wait.
 * @param {SpeedRoom} room @param {SpeedPaintingPlayer[]} busy */
function stillPainting({ view, isHost }, busy) {
  if (view.ends_in_ms && busy.every(({ connected }) => !connected)) {
    return t("speed-awaited", { n: busy.length });
  }
  const wayOut = isHost ? t("speed-you-can-end") : t("speed-host-can-end");
  return `${t("speed-still-painting", { n: busy.length })} ${view.ends_in_ms || view.policy ? "" : wayOut}`;
}
