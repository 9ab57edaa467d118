// Each sharer's pad: their own buttons, in their color, at their side of the screen, with keys.

import { avatarWithName } from "../../avatar.js";
import { digitOf } from "../../keyboard.js";
import { html, nothing } from "../../vendor/lit-html.js";

/**
 * @import { PlayerView } from "../../wire.js"
 * @import { Timer } from "../socket/timer.js"
 * @import { Seat } from "./seat.js"
 *
 * @typedef {object} PadButton
 * @property {unknown} label
 * @property {((pressedAt: number) => void) | null} [press] missing while it would do nothing
 *
 * @typedef {object} Pad
 * @property {Seat} seat
 * @property {PlayerView} player
 * @property {PadButton & {timer?: Timer | null, hasBoard?: boolean}} main
 * @property {PadButton} [second]
 */

/** The main and second key of each pad, by how many there are. The top row has its digits in the
 * same places on every layout, has room for four hands, and means nothing to a board. */
const KEYS = [[], ["12"], ["12", "09"], ["12", "56", "09"], ["12", "45", "78", "09"]];

/** The room makes way for pads for as long as there are any. */
class SharedPads extends HTMLElement {
  #sides = "";

  /** @param {string} sides */
  set sides(sides) {
    this.#sides = sides;
    if (this.isConnected) this.connectedCallback();
  }

  connectedCallback() {
    document.documentElement.dataset.pads = this.#sides;
  }

  disconnectedCallback() {
    delete document.documentElement.dataset.pads;
  }
}

customElements.define("shared-pads", SharedPads);

// A tablet may have a keyboard, but most have none.
addEventListener("keydown", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) document.documentElement.classList.add("has-keys");
});

/** @param {Pad[]} pads */
export function drawPads(pads) {
  if (!pads.length) return nothing;
  const sides = pads.map(({ seat }) => seat.saved.side).join(" ");
  return html`<shared-pads .sides=${sides} data-instant @contextmenu=${(/** @type {Event} */ event) => event.preventDefault()}>
    ${pads.map((pad, index) => drawPad(pad, KEYS[pads.length][index]))}
  </shared-pads>`;
}

/** Whether the key is a pad's. @param {Pad[]} pads @param {KeyboardEvent} event */
export function pressByKey(pads, event) {
  const digit = String(digitOf(event));
  const index = KEYS[pads.length].findIndex((keys) => keys.includes(digit));
  if (index < 0 || event.ctrlKey || event.metaKey) return false;
  const { main, second } = pads[index];
  const button = KEYS[pads.length][index][0] === digit ? main : second;
  if (!event.repeat) button?.press?.(event.timeStamp);
  return true;
}

/** @param {Pad} pad @param {string} keys */
function drawPad({ seat, player, main, second }, [mainKey, secondKey]) {
  const face = html`${avatarWithName(player)}
    <span class="does">${main.label}</span>
    ${main.timer ? html`<time-left class="fuse" .timer=${main.timer}></time-left>` : nothing}`;
  return html`<div class="pad at-${seat.saved.side} ${player.color} ${main.hasBoard ? "has-board" : ""}" role="group" aria-label=${player.name}>
    ${drawButton("pad-main", main, face, mainKey)}
    ${second ? drawButton("pad-second", second, second.label, secondKey) : nothing}
  </div>`;
}

/** A click comes late, and never while another finger is down. So only the click of a keyboard or a
 * screen reader is used, which has no pointer before it.
 * @param {string} kind @param {PadButton} button @param {unknown} face @param {string} key */
function drawButton(kind, { press }, face, key) {
  /** @param {PointerEvent} event */
  const pointerDown = (event) => {
    event.preventDefault(); // With the focus, it would take the Space that is meant for the board.
    if (event.button === 0) press?.(event.timeStamp);
  };
  const clicked = (/** @type {MouseEvent} */ event) => event.detail || press?.(event.timeStamp);
  return html`<button class=${kind} aria-disabled=${!press} aria-keyshortcuts=${key} @pointerdown=${pointerDown} @click=${clicked}>
    ${face}<kbd aria-hidden="true" translate="no">${key}</kbd>
  </button>`;
}
