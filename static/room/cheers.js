// One-tap reactions, which float up over everyone's screen.

import { avatar } from "../avatar.js";
import { t } from "../i18n.js";
import { html, nothing, render } from "../vendor/lit-html.js";

/**
 * @import { RoomView } from "../wire.js"
 * @import { Room } from "./room.js"
 */

const CHEERS = /** @type {const} */ ([
  ["👏", t("room-cheer-applaud")],
  ["😂", t("room-cheer-laugh")],
  ["😮", t("room-cheer-gasp")],
  ["🔥", t("room-cheer-fire")],
  ["🎉", t("room-cheer-celebrate")],
]);
const FLOAT_MS = 2000;

/** @param {Room} room */
export function cheerButtons(room) {
  if (!room.view.you) return nothing;
  return html`<div class="cheers">
    ${CHEERS.map(
      ([emoji, label]) =>
        html`<button aria-label=${label} @click=${() => room.send({ type: "cheer", emoji })}>${emoji}</button>`,
    )}
  </div>`;
}

/** @param {Room} room @param {RoomView} before */
export function showCheers(room, before) {
  const seen = Math.max(0, ...before.cheers.map(({ number }) => number));
  for (const { number, player, emoji } of room.view.cheers) {
    if (number <= seen) continue;
    const who = room.everyone.find(({ id }) => id === player);
    const cheer = document.createElement("p");
    const face = who ? avatar(who) : nothing;
    render(html`${emoji}<small class="who">${face}${room.name(player)}</small>`, cheer);
    cheer.style.marginInlineEnd = `${2 + ((number * 7) % 20)}%`;
    document.getElementById("cheers")?.append(cheer);
    setTimeout(() => cheer.remove(), FLOAT_MS);
  }
}
