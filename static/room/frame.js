// The frame around every phase: the top bar, its menu, and the layout of a game's scene.

import { html, nothing } from "../vendor/lit-html.js";
import { invitation } from "./invitation.js";
import { askFirst, icon, sheet, signed } from "./pieces.js";
import { isMuted, toggleMuted } from "./sounds.js";

/** @import { AnyView, GameModule, Player, Scene, Table } from "./table.js" */

/** @param {Table<AnyView>} table @param {GameModule} game @param {unknown} title @param {Scene} [scene] */
export function bar(table, game, title, scene) {
  const clock = scene?.clock;
  return html`
    <header class="bar">
      <h1>${title}</h1>
      ${clock ? html`<time-left class="minutes" role="timer" .timer=${clock}></time-left>` : nothing}
      <button aria-label="Menu" @click=${() => table.open(() => menu(table, game, scene))}>
        ${icon("menu")}
      </button>
    </header>`;
}

/** @param {Table<AnyView>} table @param {Scene} scene */
export function layOut(table, scene) {
  return html`
    <main class="table">
      <ol class="players" aria-label="Players" tabindex="0">
        ${table.view.players.map((player) => chip(table, player, scene))}
      </ol>
      <div class="stage">${scene.stage}</div>
      <div class="dock">${scene.dock}</div>
    </main>`;
}

/** @param {Table<AnyView>} table @param {GameModule} game */
export function howToPlay(table, game) {
  return html`
    <details ?open=${table.view.phase === "lobby" && !table.isHost}>
      <summary>How to play</summary>
      <ol class="how-to-play">${game.howToPlay(table.view).map((step) => html`<li>${step}</li>`)}</ol>
    </details>`;
}

/** @param {Table<AnyView>} table @param {Player} player @param {Scene} scene */
function chip(table, player, scene) {
  const gone = player.left ? "left" : !player.connected && "away";
  const { doing, mood } = gone ? { doing: gone, mood: "out" } : scene.describe(player);
  return html`
    <li class="${player.id === table.view.you ? "you" : ""} ${mood ?? ""}" data-player=${player.id}>
      <bdi>${player.name}</bdi>
      <small>${doing}</small>
      <span class="figure">${signed(player.score, "")}</span>
    </li>`;
}

/** @param {Table<AnyView>} table @param {GameModule} game @param {Scene} [scene] */
function menu(table, game, scene) {
  const toggleSound = () => {
    toggleMuted();
    table.redraw();
  };
  const leave = () => table.send({ type: "leave" });
  const leaveGame = () =>
    askFirst(table, "Leave for good", "You rank last, and cannot come back to this game.", leave);
  return sheet(
    table,
    "Menu",
    html`
      ${invitation(table)} ${howToPlay(table, game)}
      <div class="buttons">
        <button class="button small" @click=${toggleSound}>Turn sound ${isMuted() ? "on" : "off"}</button>
        ${scene?.menu}
        ${
          table.me
            ? html`<button class="button small" @click=${scene ? leaveGame : leave}>Leave</button>`
            : html`<a class="button small" href="${table.site.base}/">Home</a>`
        }
      </div>`,
  );
}
