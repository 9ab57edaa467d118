// One-tap reactions, which float up over everyone's screen, and beside them the way into chat.

import { avatar } from "../../avatar.js";
import { t } from "../../i18n.js";
import { html, nothing, render } from "../../vendor/lit-html.js";
import { chatButton, speakerOf } from "./chat.js";
import { mutedHere } from "./muting.js";

/**
 * @import { RoomView } from "../../wire.js"
 * @import { Room } from "../room.js"
 */

const CHEERS = /** @type {const} */ ([
  ["👏", t("room-cheer-applaud")],
  ["😂", t("room-cheer-laugh")],
  ["😮", t("room-cheer-gasp")],
  ["🔥", t("room-cheer-fire")],
  ["🎉", t("room-cheer-celebrate")],
]);
const FLOAT_MS = 2000;

/** Where there is chat, it takes the last cheer's place, and its panel has them all.
 * @param {Room} room */
export function cheerButtons(room) {
  if (room.view.policy && !room.hasCompany) return nothing;
  const chat = chatButton(room, "word");
  return chat === nothing ? allCheers(room) : row(room, CHEERS.slice(0, -1), chat);
}

/** @param {Room} room */
export function allCheers(room) {
  return mayCheer(room) ? row(room, CHEERS, nothing) : nothing;
}

/** @param {Room} room */
function mayCheer({ view, isMember }) {
  return isMember && view.options.cheers && !view.muted.includes(view.you ?? "");
}

/** @param {Room} room @param {readonly (typeof CHEERS)[number][]} cheers @param {unknown} last */
function row(room, cheers, last) {
  return html`<div class="cheers">
    ${(mayCheer(room) ? cheers : []).map(
      ([emoji, label]) =>
        html`<button aria-label=${label} @click=${() => room.send({ type: "cheer", emoji })}>${emoji}</button>`,
    )}${last}
  </div>`;
}

/** @param {Room} room @param {RoomView} before */
export function showCheers(room, before) {
  const seen = Math.max(0, ...before.cheers.map(({ number }) => number));
  // The big screen is everyone's, even if it shares a browser with someone who has muted a player.
  const hidden = room.site.isScreen ? [] : mutedHere();
  for (const { number, player, emoji } of room.view.cheers) {
    if (number <= seen || hidden.includes(player)) continue;
    const who = speakerOf(room, player);
    const cheer = document.createElement("p");
    const face = who ? avatar(who) : nothing;
    render(html`${emoji}<small class="who">${face}${room.name(player)}</small>`, cheer);
    cheer.style.marginInlineEnd = `${2 + ((number * 7) % 20)}%`;
    document.getElementById("cheers")?.append(cheer);
    setTimeout(() => cheer.remove(), FLOAT_MS);
  }
}
