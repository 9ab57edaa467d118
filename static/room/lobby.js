// Before a game: who is here, what will be played, and the button that starts it.

import { GAMES } from "../games/catalog.js";
import { html, nothing } from "../vendor/lit-html.js";
import { howToPlay } from "./frame.js";
import { invitation } from "./invitation.js";
import { icon, PAINTS, plural } from "./pieces.js";
import { settings } from "./settings.js";

/** @import { AnyView, GameModule, Player, Table } from "./table.js" */

/** @param {Table<AnyView>} table @param {GameModule} game */
export function lobby(table, game) {
  const { view } = table;
  return html`
    <main class="gathering">
      <div class="scroll" tabindex="0">
        <div class="column">
          <div class="card">${invitation(table)}</div>
          <section class="card">
            <h2>${plural(view.players.length, "player")}</h2>
            <ul class="seats">${view.players.map((player, index) => seat(table, player, index))}</ul>
            ${table.isHost && view.seats.bots ? botButtons(table) : nothing}
          </section>
        </div>
        <section class="card" aria-label="Settings">
          ${table.isHost ? gameTabs(table) : html`<h2>${GAMES[view.game].title}</h2>`}
          ${settings(table, game.fields(table))} ${howToPlay(table, game)}
        </section>
      </div>
      <footer>
        <small>${view.unrated ? `Unrated. ${view.unrated.message}` : "This game will be rated."}</small>
        ${table.isHost ? startButton(table) : html`<p class="status">${waiting(table)}</p>`}
      </footer>
    </main>`;
}

/** @param {Table<AnyView>} table @param {Player} player @param {number} index */
function seat(table, player, index) {
  const { view } = table;
  const tags = [
    player.id === view.you && "you",
    player.id === view.host && "host",
    player.bot,
    !player.connected && "away",
  ];
  const remove = html`
    <button aria-label="Remove ${player.name}" @click=${() => table.send({ type: "remove", player: player.id })}>
      ${icon("close")}
    </button>`;
  return html`
    <li>
      <span class="avatar ${PAINTS[index % PAINTS.length]}" aria-hidden="true">${[...player.name][0].toUpperCase()}</span>
      <bdi>${player.name}</bdi>
      <small>${tags.filter(Boolean).join(", ")}</small>
      ${table.isHost && player.bot ? remove : nothing}
    </li>`;
}

/** @param {Table<AnyView>} table */
function botButtons(table) {
  return html`
    <div class="buttons">
      <small>Add a bot</small>
      ${["Easy", "Medium", "Hard"].map(
        (strength) => html`
          <button class="button small" aria-label="Add a bot: ${strength}"
            @click=${() => table.send({ type: "add_bot", strength: strength.toLowerCase() })}>${strength}</button>`,
      )}
    </div>`;
}

/** @param {Table<AnyView>} table */
function gameTabs(table) {
  return html`
    <div class="tabs">
      ${Object.entries(GAMES).map(
        ([game, { title }]) => html`
          <button aria-pressed=${game === table.view.game} @click=${() => table.send({ type: "configure", game })}>${title}</button>`,
      )}
    </div>`;
}

/** @param {Table<AnyView>} table */
function startButton(table) {
  const { players, seats } = table.view;
  const short = players.length < seats.least;
  const starting = table.pending("start").length > 0;
  return html`
    <div class="buttons">
      <button class="button red" ?disabled=${short || starting} @click=${() => table.send({ type: "start" })}>
        ${short ? "Invite a friend, or add a bot" : "Start the game"}
      </button>
    </div>`;
}

/** @param {Table<AnyView>} table */
function waiting(table) {
  const { view } = table;
  const full = view.you && !table.me && view.players.length >= view.seats.most;
  return full
    ? "Every seat is taken, so you will watch this game."
    : `Waiting for ${table.nameOf(view.host)} to start.`;
}
