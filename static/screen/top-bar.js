// The strip above every scene, and its menu: all that a remote can press.

import { t } from "../i18n.js";
import { markup, verbatim } from "../markup.js";
import { currentInvitation } from "../room/lobby/current-invitation.js";
import { practiceBadge } from "../room/lobby/readiness.js";
import { languageSwitch } from "../room/page/language-switch.js";
import { icon, titledDialog } from "../room/page/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { fullScreenLabel, toggleFullScreen } from "./full-screen.js";
import { applicantsButton, hostControls } from "./host-controls.js";
import { isMuted, needsAPress, toggleMuted } from "./sounds.js";

/**
 * @import { Room } from "../room/room.js"
 * @import { Scene } from "./shows.js"
 */

/** @param {Room} room @param {Scene} scene */
export function topBar(room, { title, clock, showsCode }) {
  const { view } = room;
  const { home, isLocal } = currentInvitation(room);
  const way = { address: verbatim(home), code: verbatim(view.code) };
  const isOpen = !(view.policy || view.locked || view.options.hide_code || isLocal);
  return html`<header class="bar">
    ${hostControls(room)}
    <h1>${practiceBadge(view)}${title}</h1>
    ${clock ? html`<time-left class="minutes" role="timer" aria-label=${t("room-clock")} .timer=${clock}></time-left>` : nothing}
    <div class="corner">
      ${isOpen && !showsCode ? html`<p class="join">${markup("screen-join", { ...way })}</p>` : nothing}
      ${applicantsButton(room)}
      ${soundButton(room, !!showsCode)}
      <button aria-label=${t("menu-title")} @click=${() => room.setDialog(() => menu(room))}>${icon("menu")}</button>
    </div>
  </header>`;
}

/** @param {Room} room @param {boolean} hasRoomForWords */
function soundButton(room, hasRoomForWords) {
  // Any press lets the browser play, so the one that asks for sound must not also mute it.
  const isWaiting = needsAPress();
  const press = () => {
    if (!isWaiting) toggleMuted();
    room.redraw();
  };
  const isSilent = isWaiting || isMuted();
  const label = isSilent ? t("menu-sound-on") : t("menu-sound-off");
  return html`<button @click=${press}>
    ${icon(isSilent ? "muted" : "sound")}<span class=${isWaiting && hasRoomForWords ? "" : "unseen"}>${label}</span>
  </button>`;
}

/** @param {Room} room */
function menu(room) {
  const fill = () => {
    room.setDialog(null);
    toggleFullScreen();
  };
  return titledDialog(
    room,
    t("menu-title"),
    html`${languageSwitch(room.site)}
      ${document.fullscreenEnabled ? html`<button class="button" @click=${fill}>${fullScreenLabel()}</button>` : nothing}
      ${anotherRoom(room.site.base)}`,
  );
}

/** @param {string} base */
export function anotherRoom(base) {
  return html`<a class="button" href="${base}/tv${location.search}">${t("screen-another-room")}</a>`;
}
