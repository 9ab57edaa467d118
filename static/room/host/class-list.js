// For a host who does not play: everyone who is still at work, and first those who need a hand.

import { avatar } from "../../avatar.js";
import { t } from "../../i18n.js";
import { verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { moreTimeButton, pauseButton } from "../hosting.js";
import { CROWD } from "../page/widgets.js";
import { byNeed, nextToGetStuck } from "./need.js";
import { openPlayer } from "./players.js";

/**
 * @import { Room, Scene } from "../room.js"
 * @import { Need } from "./need.js"
 */

/** Undefined until the host has chosen. @type {boolean | undefined} */
let choseBoard;
let alarm = 0;

/** The list takes the board's place, unless a few friends have no other screen to watch.
 * @param {Room} room @param {Scene} scene @returns {Scene} */
export function classScene(room, scene) {
  const { players, has_big_screen, hosting } = room.view;
  const showsBoard = choseBoard ?? (players.length <= CROWD && !has_big_screen);
  const toggle = () => {
    choseBoard = !showsBoard;
    room.redraw();
  };
  const other = html`<button class="button small" @click=${toggle}>${showsBoard ? t("host-show-class") : t("host-show-board")}</button>`;
  if (showsBoard) return { ...scene, dock: [scene.dock, other] };
  const now = performance.now();
  const needs = byNeed(hosting?.struggles ?? [], players, now);
  // Nothing comes from the server while somebody does nothing.
  const wait = nextToGetStuck(needs, now);
  clearTimeout(alarm);
  if (wait < Infinity) alarm = setTimeout(room.redraw, wait + 1);
  const stuck = needs.filter(({ isStuck }) => isStuck).length;
  return {
    ...scene,
    showsPlayers: true,
    stage: html`<section class="class-list">
      <h2>${stuck ? t("host-stuck", { n: stuck }) : t("host-nobody-stuck")}</h2>
      <small>${t("host-at-work", { n: needs.length })}</small>
      <ol aria-label=${t("host-show-class")} tabindex="0">${needs.map((need) => row(room, need))}</ol>
    </section>`,
    dock: html`<div class="buttons class-buttons">${moreTimeButton(room)} ${pauseButton(room)} ${other}</div>`,
  };
}

/** @param {Room} room @param {Need} need */
function row(room, { player, stopwatch, mistakes, isStuck }) {
  const notes = [
    !player.connected && t("room-tag-away"),
    mistakes && t("host-mistakes", { n: mistakes }),
  ];
  return html`<li class=${isStuck ? "stuck" : nothing}>
    <button aria-haspopup="dialog" @click=${() => openPlayer(room, player.id)}>
      ${avatar(player)}${verbatim(room.view.hosting?.own_names[player.id] ?? player.name)}
      <small>${notes.filter(Boolean).join(", ")}</small>
      <time-left class="minutes" .timer=${stopwatch}></time-left>
    </button>
  </li>`;
}
