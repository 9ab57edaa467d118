// What surrounds every phase: the top bar, its menu, and the layout of a game's scene.

import { GAMES } from "../games/catalog.js";
import { html, nothing } from "../vendor/lit-html.js";
import { cheerButtons } from "./cheers.js";
import { dealing } from "./dealing.js";
import { duringGame } from "./hosting.js";
import { invitation } from "./invitation.js";
import { isMuted, toggleMuted } from "./sounds.js";
import { askToHost, waitingForHost } from "./succession.js";
import { askFirst, CROWD, icon, ping, signed, titledDialog } from "./widgets.js";

/**
 * @import { PersonView, PlayerView } from "../wire.js"
 * @import { GameModule, Room, Scene } from "./room.js"
 */

/** @param {Room} room @param {unknown} title @param {Scene} [scene] */
export function topBar(room, title, scene) {
  const { view, site } = room;
  const clock = scene?.clock;
  const showsCode = site.isScreen && !view.locked && !["lobby", "night-over"].includes(view.phase);
  return html`
    <header class="bar">
      <h1>${title}</h1>
      ${showsCode ? html`<span class="code">Join: ${view.code}</span>` : nothing}
      ${clock ? html`<time-left class="minutes aloud" role="timer" aria-label="Clock" .timer=${clock}></time-left>` : nothing}
      <button aria-label="Menu" @click=${() => room.setDialog(() => menu(room, scene))}>
        ${icon("menu")}
      </button>
    </header>`;
}

/** @param {Room} room @param {Scene} scene */
export function sceneLayout(room, scene) {
  const { players } = room.view;
  return html`
    <main class="table" tabindex="-1">
      <ol class="players ${players.length > CROWD ? "crowd" : ""}" aria-label="Players" tabindex="0" ?hidden=${players.length < 2}>
        ${players.map((player) => playerChip(room, player, scene))}
      </ol>
      <div class="stage">${scene.stage}</div>
      <div class="dock">${dealing(room) ?? scene.dock}</div>
    </main>`;
}

/** @param {Room} room @returns {Scene} */
export function paused(room) {
  return {
    title: "Paused",
    describe: () => ({}),
    stage: html`<div class="countdown"><span class="pause-sign"></span><h2 class="winner">Paused</h2><p>The board is hidden, and the clocks have stopped.</p></div>`,
    dock: room.isHost
      ? html`<button class="button green" @click=${() => room.send({ type: "resume" })}>Resume</button>`
      : waitingForHost(room, `Waiting for ${room.nameOf(room.view.host)} to resume.`),
  };
}

/** @param {Room} room @param {GameModule} game */
export function howToPlay(room, game) {
  const { rules } = GAMES[room.view.game];
  return html`
    <details>
      <summary>How to play</summary>
      <ol class="how-to-play">${game.howToPlay(room.view).map((step) => html`<li>${step}</li>`)}</ol>
      ${rules ? html`<a href=${rules} target="_blank">All the rules</a>` : nothing}
    </details>`;
}

/** @param {Room} room @param {PlayerView} player @param {Scene} scene */
function playerChip(room, player, scene) {
  const gone = player.left
    ? player.departure === "removed"
      ? "removed"
      : "left"
    : !player.connected && "away";
  const { doing, mood } = gone ? { doing: gone, mood: "out" } : scene.describe(player);
  return html`
    <li class="${player.id === room.view.you ? "you" : ""} ${mood ?? ""}" data-player=${player.id}>
      <bdi>${player.name}</bdi>
      <small>${doing ?? ping(player)}</small>
      <span class="figure">${signed(player.score, "")}</span>
    </li>`;
}

/** @param {Room} room @param {Scene} [scene] */
function menu(room, scene) {
  const game = GAMES[room.view.game].module;
  const toggleSound = () => {
    toggleMuted();
    room.redraw();
  };
  const { view, site } = room;
  // While a clock runs, the game moves on whatever the host does.
  const mayNeedHost = room.isPlaying && view.phase !== "paused" && !view.ends_in_ms;
  return titledDialog(
    room,
    "Menu",
    html`
      <div class="buttons">
        ${scene?.menu}
        <button class="button small" @click=${toggleSound}>Turn sound ${isMuted() ? "on" : "off"}</button>
        ${
          room.isMember
            ? html`<button class="button small" @click=${() => askToLeave(room)}>Leave</button>`
            : html`<a class="button small" href="${site.base}/">Home</a>`
        }
        ${mayNeedHost ? askToHost(room) : nothing}
      </div>
      ${cheerButtons(room)} ${room.isHost && room.isPlaying ? duringGame(room) : nothing}
      ${howToPlay(room, game)}
      <details><summary>Who is here</summary><ul>${room.everyone.map((one) => whoIsHere(room, game, one))}</ul></details>
      <details><summary>Invite someone</summary>${invitation(room)}</details>
      ${site.returnCode ? html`<small>Played here before? <a href="${site.base}/sign-in?room=${view.code}">Sign in</a></small>` : nothing}`,
  );
}

/** @param {Room} room */
function askToLeave(room) {
  const { view } = room;
  const leave = () => room.send({ type: "leave" });
  const hasRivals = view.unrated?.reason !== "no-rivals";
  const consequences = [
    view.locked
      ? "The room is locked, so you cannot come back."
      : "You can come back with the room’s code.",
    room.isHost && room.everyone.some(({ id, bot, left }) => id !== view.you && !bot && !left)
      ? "Someone else becomes the host."
      : "",
  ];
  if (room.isPlaying && room.me && hasRivals) {
    askFirst(room, "Leave for good", "You rank last, and cannot come back to this game.", leave);
  } else if (room.isPlaying && room.me && !view.has_open_seats) {
    askFirst(room, "Leave for good", "You cannot come back to this game.", leave);
  } else askFirst(room, "Leave the room", consequences.join(" "), leave);
}

/** @param {Room} room @param {GameModule} game @param {PersonView} player */
function whoIsHere({ view }, game, player) {
  const isLate = view.waiting?.includes(player) && "plays the next game";
  const tags = [isLate, ...(game.tags?.(view, player.id) ?? []), ping(player)];
  return html`<li><bdi>${player.name}</bdi> <small>${tags.filter(Boolean).join(", ")}</small></li>`;
}
