// Small pieces that the big screen's scenes share.

import { avatar } from "../avatar.js";
import { t } from "../i18n.js";
import { markup, verbatim } from "../markup.js";
import { currentInvitation } from "../room/lobby/current-invitation.js";
import { PAINTS } from "../room/page/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { lettersOf } from "./fitting.js";
import { sound } from "./sounds.js";
import { timeline } from "./timeline.js";

/**
 * @import { Avatar } from "../avatar.js"
 * @import { Room } from "../room/room.js"
 * @import { Timer } from "../room/socket/timer.js"
 */

const CONFETTI = 36;
const MOST_FACES = 3;

/** The one thing that the screen says, and whom it is about.
 * @param {unknown} words @param {Avatar[]} people */
export function headline(words, people = []) {
  const faces = people.length > MOST_FACES ? [] : people;
  return html`<h2 class="headline">${faces.map(avatar)}<span .style=${lettersOf(words)}>${words}</span></h2>`;
}

/** It fills a scene, and ticks. @param {Timer | null} timer @param {unknown} caption
 * @param {unknown} [note] */
export function countdown(timer, caption, note) {
  if (timer) everySecond("countdown", timer, () => sound("tick"));
  return html`<div class="interlude">
    <time-left class="blob yellow" .timer=${timer}></time-left>
    <h2>${caption}</h2>
    ${note ? html`<p>${note}</p>` : nothing}
  </div>`;
}

/** Has the scene drawn again as each of a clock's seconds begins, and acts then.
 * @param {string} key @param {Timer} timer @param {(secondsLeft: number) => void} act */
export function everySecond(key, timer, act) {
  const seconds = Math.ceil(timer.span / 1000);
  const line = timeline(`${key} ${timer.endsAt}`, timer.endsAt - 1000 * seconds);
  const passed = line.elapsed < 1000 * seconds ? line.steps(1000) : seconds;
  if (passed < seconds && line.hasJustReached(1000 * passed)) act(seconds - passed);
}

export function confetti() {
  return html`<div class="confetti" aria-hidden="true">
    ${Array.from({ length: CONFETTI }, (_, index) => {
      // Multiples of a prime scatter them evenly, and the same way in every draw.
      const place = `--across: ${(index * 37) % 100}; --late: ${(index * 11) % 17}`;
      return html`<i class=${PAINTS[index % PAINTS.length]} .style=${place}></i>`;
    })}
  </div>`;
}

/** The ways in. @param {Room} room @param {string} heading */
export function invitation(room, heading) {
  const { qr, home, isLocal } = currentInvitation(room);
  const letters = [...room.view.code];
  if (room.view.locked)
    return html`<section class="card invitation closed"><h2>${t("screen-locked")}</h2></section>`;
  if (room.view.options.hide_code)
    return html`<section class="card invitation closed">
      <h2>${t("screen-code-hidden")}</h2>
      ${isLocal ? nothing : html`<p>${markup("screen-code-hidden-where", { address: verbatim(home) })}</p>`}
    </section>`;
  return html`<section class="card invitation">
    <h2>${heading}</h2>
    ${isLocal ? html`<p class="obstacle">${t("screen-only-local")}</p>` : html`<img src=${qr} alt=${t("lobby-qr")}>`}
    ${isLocal ? nothing : html`<p>${markup("screen-go-to", { address: verbatim(home) })}</p>`}
    <div class="code" role="img" dir="ltr" aria-label=${t("lobby-code", { code: letters.join(" ") })}>
      ${letters.map((letter, index) => html`<span class=${PAINTS[index]} translate="no">${letter}</span>`)}
    </div>
  </section>`;
}

/** What the room is waiting for between games, unless it is only the host's choice.
 * @param {Room} room @returns {unknown} */
export function holdUp(room) {
  const { dealing, host_request: request } = room.view;
  if (dealing) return t("room-dealing");
  if (!request) return null;
  return markup("host-succession", {
    ...room.person(request.player),
    clock: html`<time-left .timer=${request.ends_in_ms}></time-left>`,
    host: room.name(room.view.host),
  });
}
