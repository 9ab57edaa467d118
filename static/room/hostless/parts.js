// What the rooms that run by themselves are all made of.

import { t } from "../../i18n.js";
import { joinedMarkup, markup } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";

/**
 * @import { Words } from "../../markup.js"
 * @import { Room } from "../room.js"
 */

/** The page while its game gathers. It counts down only if there is a wait to speak of.
 * @param {Room} room @param {{heading: Words, body?: unknown, footer?: unknown}} parts */
export function waitingCard(room, { heading, body, footer }) {
  const timer = room.view.policy?.starts_in_ms;
  const sign = timer?.left
    ? html`<time-left role="timer" aria-label=${t("hostless-starts-in")} .timer=${timer}></time-left>`
    : html`<span class="dabs" aria-hidden="true"><i class="red"></i><i class="yellow"></i><i class="blue"></i></span>`;
  return html`
    <main class="gathering">
      <div class="scroll" role="group" tabindex="0">
        <section class="card about-to-start">${sign}<h2 aria-live="polite">${heading}</h2>${body}</section>
      </div>
      ${footer ? html`<footer>${footer}</footer>` : nothing}
    </main>`;
}

/** The page of a game that waits for nobody. It is blank unless the start is slow in coming, so
 * that nothing flashes before the game's own countdown. */
export function startingAtOnce() {
  return html`<main class="starting"><p class="status" role="status">${t("hostless-starting")}</p></main>`;
}

/** It goes in a row of `buttons`. @param {Room} room @param {Words} [label] @param {string} [classes] */
export function rematchButton(room, label = t("hostless-rematch"), classes = "red") {
  if (!room.view.policy?.has_rematch || !room.isMember) return nothing;
  const isAsked = hasAsked(room);
  return html`<button class="button ${classes}" ?disabled=${isAsked} @click=${() => room.send({ type: "start" })}>
    ${isAsked ? t("hostless-asked") : label}
  </button>`;
}

/** A line for above that row: who wants a rematch, and when it starts without the others.
 * @param {Room} room */
export function whoHasAsked(room) {
  const { policy, you } = room.view;
  if (!policy?.starts_in_ms?.left || !policy.willing.length || policy.is_private) return nothing;
  const others = policy.willing.filter((id) => id !== you);
  const names = joinedMarkup(others.map((id) => room.name(id)));
  const seconds = html`<time-left aria-live="off" .timer=${policy.starts_in_ms}></time-left>`;
  const words = hasAsked(room)
    ? markup("hostless-waiting-for-others", { seconds, n: others.length })
    : markup("hostless-wants-rematch", { names, n: others.length, seconds });
  return html`<p class="status" role="alert">${words}</p>`;
}

/** @param {Room} room */
function hasAsked(room) {
  const { policy, you } = room.view;
  return room.pending("start").length > 0 || !!policy?.willing.some((id) => id === you);
}
