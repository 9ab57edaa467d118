// The frame around every phase: the top bar, its menu, and the layout of a game's scene.

import { GAMES } from "../games/catalog.js";
import { html, nothing } from "../vendor/lit-html.js";
import { cheerButtons } from "./cheers.js";
import { duringGame } from "./hosting.js";
import { invitation } from "./invitation.js";
import { askFirst, CROWD, icon, ping, sheet, signed } from "./pieces.js";
import { isMuted, toggleMuted } from "./sounds.js";
import { askToHost, waitingForHost } from "./succession.js";

/** @import { AnyView, GameModule, Player, Scene, Table } from "./table.js" */

/** @param {Table<AnyView>} table @param {unknown} title @param {Scene} [scene] */
export function bar(table, title, scene) {
  const { view, site } = table;
  const clock = scene?.clock;
  const showsCode = site.isScreen && !view.locked && !["lobby", "night-over"].includes(view.phase);
  return html`
    <header class="bar">
      <h1>${title}</h1>
      ${showsCode ? html`<span class="code">Join: ${view.code}</span>` : nothing}
      ${clock ? html`<time-left class="minutes aloud" role="timer" aria-label="Clock" .timer=${clock}></time-left>` : nothing}
      <button aria-label="Menu" @click=${() => table.open(() => menu(table, scene))}>
        ${icon("menu")}
      </button>
    </header>`;
}

/** @param {Table<AnyView>} table @param {Scene} scene */
export function layOut(table, scene) {
  const { players } = table.view;
  return html`
    <main class="table" tabindex="-1">
      <ol class="players ${players.length > CROWD ? "crowd" : ""}" aria-label="Players" tabindex="0" ?hidden=${players.length < 2}>
        ${players.map((player) => chip(table, player, scene))}
      </ol>
      <div class="stage">${scene.stage}</div>
      <div class="dock">${scene.dock}</div>
    </main>`;
}

/** @param {Table<AnyView>} table @returns {Scene} */
export function paused(table) {
  return {
    title: "Paused",
    describe: () => ({}),
    stage: html`<div class="countdown"><span class="pause-sign"></span><h2 class="winner">Paused</h2><p>The board is hidden, and the clocks have stopped.</p></div>`,
    dock: table.isHost
      ? html`<button class="button green" @click=${() => table.send({ type: "resume" })}>Resume</button>`
      : waitingForHost(table, `Waiting for ${table.nameOf(table.view.host)} to resume.`),
  };
}

/** @param {Table<AnyView>} table @param {GameModule} game */
export function howToPlay(table, game) {
  return html`
    <details>
      <summary>How to play</summary>
      <ol class="how-to-play">${game.howToPlay(table.view).map((step) => html`<li>${step}</li>`)}</ol>
      <a href="${table.site.base}/rules/${game.LESSON}" target="_blank">All the rules</a>
    </details>`;
}

/** @param {Table<AnyView>} table @param {Player} player @param {Scene} scene */
function chip(table, player, scene) {
  const gone = player.left
    ? player.departure === "removed"
      ? "removed"
      : "left"
    : !player.connected && "away";
  const { doing, mood } = gone ? { doing: gone, mood: "out" } : scene.describe(player);
  return html`
    <li class="${player.id === table.view.you ? "you" : ""} ${mood ?? ""}" data-player=${player.id}>
      <bdi>${player.name}</bdi>
      <small>${doing ?? ping(player)}</small>
      <span class="figure">${signed(player.score, "")}</span>
    </li>`;
}

/** @param {Table<AnyView>} table @param {Scene} [scene] */
function menu(table, scene) {
  const game = GAMES[table.view.game].module;
  const toggleSound = () => {
    toggleMuted();
    table.redraw();
  };
  const { view, site } = table;
  // While a clock runs, the game moves on whatever the host does.
  const mayNeedHost = table.isPlaying && view.phase !== "paused" && !view.ends_in_ms;
  return sheet(
    table,
    "Menu",
    html`
      <div class="buttons">
        ${scene?.menu}
        <button class="button small" @click=${toggleSound}>Turn sound ${isMuted() ? "on" : "off"}</button>
        ${
          table.isMember
            ? html`<button class="button small" @click=${() => askToLeave(table)}>Leave</button>`
            : html`<a class="button small" href="${site.base}/">Home</a>`
        }
        ${mayNeedHost ? askToHost(table) : nothing}
      </div>
      ${cheerButtons(table)} ${table.isHost && table.isPlaying ? duringGame(table) : nothing}
      ${howToPlay(table, game)}
      <details><summary>Who is here</summary><ul>${table.everyone.map((one) => whoIsHere(table, game, one))}</ul></details>
      <details><summary>Invite someone</summary>${invitation(table)}</details>
      ${site.returnCode ? html`<small>Played here before? <a href="${site.base}/sign-in?room=${view.code}">Sign in</a></small>` : nothing}`,
  );
}

/** @param {Table<AnyView>} table */
function askToLeave(table) {
  const { view } = table;
  const leave = () => table.send({ type: "leave" });
  const hasRivals = view.unrated?.reason !== "no-rivals";
  const consequences = [
    view.locked
      ? "The room is locked, so you cannot come back."
      : "You can come back with the room’s code.",
    table.isHost && table.everyone.some(({ id, bot, left }) => id !== view.you && !bot && !left)
      ? "Someone else becomes the host."
      : "",
  ];
  if (table.isPlaying && table.me && hasRivals) {
    askFirst(table, "Leave for good", "You rank last, and cannot come back to this game.", leave);
  } else if (table.isPlaying && table.me && !view.has_open_seats) {
    askFirst(table, "Leave for good", "You cannot come back to this game.", leave);
  } else askFirst(table, "Leave the room", consequences.join(" "), leave);
}

/** @param {Table<AnyView>} table @param {GameModule} game @param {Player} player */
function whoIsHere({ view }, game, player) {
  const isLate = view.waiting?.includes(player) && "plays the next game";
  const tags = [isLate, ...(game.tags?.(view, player.id) ?? []), ping(player)];
  return html`<li><bdi>${player.name}</bdi> <small>${tags.filter(Boolean).join(", ")}</small></li>`;
}
