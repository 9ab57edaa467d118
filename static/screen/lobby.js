// Before a game: the way in, who has come, and how the game is played.

import { avatar } from "../avatar.js";
import { titleOf } from "../games/catalog.js";
import { t } from "../i18n.js";
import { markup } from "../markup.js";
import { minutesOf } from "../room/lobby/pace.js";
import { whoSeesResults } from "../room/lobby/privacy.js";
import { readinessTag, whoIsNotReady } from "../room/lobby/readiness.js";
import { icon } from "../room/page/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { fittedName } from "./fitting.js";
import { dots, paged } from "./paging.js";
import { SHOWS } from "./shows.js";
import { sound } from "./sounds.js";
import { timeline } from "./timeline.js";
import { holdUp, invitation } from "./widgets.js";

/**
 * @import { Room } from "../room/room.js"
 * @import { LobbyPlayerView, LobbyView, RoomView } from "../wire.js"
 * @import { Scene } from "./shows.js"
 */

const STEP_MS = 4000;
/** How many players each size of seat has room for. The last size turns pages. */
const SEAT_SIZES = { large: 4, medium: 8, small: 15 };
/** A longer name takes two smaller lines under a large seat. */
const MOST_LETTERS_IN_A_LINE = 8;
const READINESS_SIGNS = { new: "?", learning: "…", ready: icon("check") };

/** @param {Room<LobbyView>} room @returns {Scene} */
export function lobby(room) {
  const { view } = room;
  const [later] = view.lineup;
  const notes = [
    minutesOf(view.plan.next.minutes),
    later && t("screen-then", { game: titleOf(later) }),
  ];
  return {
    title: html`${titleOf(view)} <small>${notes.filter(Boolean).join(" · ")}</small>`,
    showsCode: true,
    body: html`<div class="before-game">
      <div class="way-in">${view.policy ? startsByItself() : invitation(room, t("screen-scan"))}${view.audience === "daily" ? nothing : html`<small>${whoSeesResults(view)}</small>`}</div>
      ${demo(view)}
      <section class="arrivals">
        <header><h2>${t("lobby-players", { n: view.players.length })}</h2><p>${waitingFor(room)}</p></header>
        ${seats(view)}
      </section>
    </div>`,
  };
}

function startsByItself() {
  return html`<section class="card invitation closed"><h2>${t("screen-runs-itself")}</h2></section>`;
}

/** @param {RoomView} view @param {RoomView} before */
export function greetArrivals(view, before) {
  if (before.phase === "lobby" && view.players.length > before.players.length) sound("arrive");
}

/** @param {LobbyView} view */
function demo(view) {
  const steps = SHOWS[view.game].demo(view.settings);
  const key = `demo ${titleOf(view)}`;
  const current = timeline(key).steps(STEP_MS) % steps.length;
  const { picture, caption } = steps[current];
  return html`<figure class="card demo">
    <div class="picture" aria-hidden="true">${picture}</div>
    <figcaption><small>${t("menu-how-to-play")}</small><p>${caption}</p>${dots(current, steps.length)}</figcaption>
  </figure>`;
}

/** @param {Room<LobbyView>} room */
function waitingFor(room) {
  const { players, seats, host, policy } = room.view;
  if (policy) return holdUp(room);
  if (players.length < seats.least) return t("screen-needs-more");
  const forHost = markup("lobby-waiting", { name: room.name(host) });
  return holdUp(room) ?? whoIsNotReady(room.view) ?? forHost;
}

/** @param {LobbyView} view */
function seats(view) {
  const { players } = view;
  const [size] = Object.entries(SEAT_SIZES).find(([, most]) => players.length <= most) ?? ["small"];
  // In a crowd the newest come first, and turn the pages back, so that each sees their own arrival.
  const isCrowd = players.length > SEAT_SIZES.small;
  const listed = isCrowd ? [...players].reverse() : players;
  const { items, dots } = paged(`seats ${listed[0]?.id}`, listed, SEAT_SIZES.small);
  // Each arrival there shifts every seat, and all would cross each other if they glided.
  const moves = (/** @type {LobbyPlayerView} */ player) => !isCrowd || player === listed[0];
  const free = Math.max(0, SEAT_SIZES.large - players.length);
  // Two rows that are as even as can be leave each name the most room.
  const across = size === "medium" ? Math.ceil(players.length / 2) : SEAT_SIZES.large;
  return html`<ul class="seats ${size}" .style=${`--across: ${across}`} aria-label=${t("lobby-seats")}>
      ${items.map((player) => seat(view, player, size, moves(player)))}
      ${Array.from({ length: free }, () => html`<li class="free" aria-hidden="true"><span class="avatar"></span></li>`)}
    </ul>${dots}`;
}

/** @param {LobbyView} view @param {LobbyPlayerView} player @param {string} size
 * @param {boolean} moves */
function seat(view, player, size, moves) {
  const role = player.connected
    ? player.id === view.host && t("room-tag-host")
    : t("room-tag-away");
  const word = readinessTag(view, player);
  const readiness =
    size === "small"
      ? html`<span aria-hidden="true">${READINESS_SIGNS[player.readiness]}</span><span class="unseen">${word}</span>`
      : word;
  const isLong = [...player.name].length > MOST_LETTERS_IN_A_LINE;
  return html`<li class="${player.connected ? "" : "out"} ${isLong ? "long-name" : ""}" data-glide=${moves ? `seat ${player.id}` : nothing}>
    ${avatar(player)}${fittedName(player.name)}
    <span class="tags">
      ${role ? html`<small>${role}</small>` : nothing}
      ${word ? html`<small class="readiness ${player.readiness}">${readiness}</small>` : nothing}
    </span>
  </li>`;
}
