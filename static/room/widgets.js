// Small pieces of markup that the room and the games share.

import { html } from "../vendor/lit-html.js";

/**
 * @import { Room } from "./room.js"
 * @import { Timer } from "./timer.js"
 */
export const PAINTS = ["red", "yellow", "blue", "green", "purple", "orange"];
/** With more players than this, lists turn compact. */
export const CROWD = 8;

/** @param {{ping_ms: number | null}} player */
export function ping({ ping_ms }) {
  return ping_ms === null ? "" : `${ping_ms} ms`;
}

/** @param {unknown} label @param {boolean} checked @param {(checked: boolean) => void} set */
export function choice(label, checked, set) {
  return html`<label class="choice"><input type="checkbox" .checked=${checked} @change=${() => set(!checked)}><span>${label}</span></label>`;
}

/** @param {string} name an id in templates/parts/sprite.html */
export function icon(name) {
  return html`<svg class="icon" aria-hidden="true"><use href="#${name}"></use></svg>`;
}

/** @param {number} count @param {string} noun */
export function plural(count, noun) {
  return `${signed(count, "")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} value @param {string} plus */
export function signed(value, plus = "+") {
  return value < 0 ? `−${-value}` : `${plus}${value}`;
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
      <button aria-label="Close" @click=${() => room.setDialog(null)}>${icon("close")}</button>
    </header>
    ${body}`;
}

/** Asks before something that cannot be undone.
 * @param {Room} room @param {string} action @param {string} consequence
 * @param {() => void} confirmed */
export function askFirst(room, action, consequence, confirmed) {
  const yes = () => {
    room.setDialog(null);
    confirmed();
  };
  room.setDialog(() =>
    titledDialog(
      room,
      `${action}?`,
      html`<p>${consequence}</p><button class="button red" @click=${yes}>${action}</button>`,
    ),
  );
}
