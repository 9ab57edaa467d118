// Small pieces of markup that the room and the games share.

import { number, t } from "../../i18n.js";
import { html } from "../../vendor/lit-html.js";

/**
 * @import { Words } from "../../markup.js"
 * @import { Room } from "../room.js"
 * @import { Timer } from "../socket/timer.js"
 * @typedef {{question: Words, consequence: Words, action: Words}} Warning
 */

export const PAINTS = ["red", "yellow", "blue", "green", "purple", "orange"];
/** With more players than this, lists turn compact. */
export const CROWD = 8;
export const MAX_NAME_LENGTH = 32;
/** Up to this round trip, the server makes up for a player's connection in a race. */
const SLOW_PING_MS = 300;

/** A connection is worth a word only when it may cost someone a race.
 * @param {{ping_ms: number | null}} player */
export function signalTag({ ping_ms }) {
  return (ping_ms ?? 0) > SLOW_PING_MS ? t("room-tag-slow") : "";
}

/** The values for a message that ends "by 0.04 s" if it was close. @param {number} gapMs */
export function margin(gapMs) {
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return { close: gapMs < 500, gap: number(Math.max(gapMs, 10) / 1000, digits) };
}

/** @param {unknown} label @param {boolean} checked @param {(checked: boolean) => void} set */
export function choice(label, checked, set, isFixed = false) {
  return html`<label class="choice"><input type="checkbox" .checked=${checked} ?disabled=${isFixed} @change=${() => set(!checked)}><span>${label}</span></label>`;
}

/** @param {string} name an id in templates/parts/sprite.html */
export function icon(name) {
  return html`<svg class="icon" aria-hidden="true"><use href="#${name}"></use></svg>`;
}

/** @param {Timer | null} timer @param {unknown} caption */
export function countdown(timer, caption) {
  return html`<div class="countdown"><time-left .timer=${timer}></time-left><h2>${caption}</h2></div>`;
}

/** @param {Room} room @param {unknown} title @param {unknown} body */
export function titledDialog(room, title, body) {
  return html`
    <header>
      <h2 id="dialog-title">${title}</h2>
      <button aria-label=${t("room-close")} @click=${() => room.setDialog(null)}>${icon("close")}</button>
    </header>
    ${body}`;
}

/** Asks before something that cannot be undone.
 * @param {Room} room @param {Warning} warning
 * @param {() => void} confirmed */
export function askFirst(room, { question, consequence, action }, confirmed) {
  const yes = () => {
    room.setDialog(null);
    confirmed();
  };
  room.setDialog(() =>
    titledDialog(
      room,
      question,
      html`<p>${consequence}</p><button class="button red" @click=${yes}>${action}</button>`,
    ),
  );
}
