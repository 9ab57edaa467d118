// One-tap reactions, which float up over everyone's screen.

import { t } from "../i18n.js";
import { html, nothing } from "../vendor/lit-html.js";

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
    const name = document.createElement("small");
    name.textContent = room.nameOf(player);
    name.setAttribute("translate", "no");
    const cheer = document.createElement("p");
    cheer.append(emoji, name);
    cheer.style.marginInlineEnd = `${2 + ((number * 7) % 20)}%`;
    document.getElementById("cheers")?.append(cheer);
    setTimeout(() => cheer.remove(), FLOAT_MS);
  }
}
