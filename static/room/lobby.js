// Before a game: who is here, what will be played, and the button that starts it.

import { GAMES, titleOf } from "../games/catalog.js";
import { html, nothing } from "../vendor/lit-html.js";
import { howToPlay } from "./frame.js";
import { door, lineup, openPlayer } from "./hosting.js";
import { invitation } from "./invitation.js";
import { tonight } from "./night.js";
import { notify } from "./notices.js";
import { CROWD, PAINTS, ping, plural, sheet } from "./pieces.js";
import { settings, switchGame } from "./settings.js";
import { waitingForHost } from "./succession.js";

/** @import { AnyView, GameModule, Player, Table } from "./table.js" */

/** Free seats are drawn up to this many, which a phone keeps room for. */
const SEATS_SHOWN = 6;

/** @param {Table<AnyView>} table @param {GameModule} game */
export function lobby(table, game) {
  const { view, site } = table;
  const isCrowd = view.players.length > CROWD;
  const free = site.isScreen ? 0 : Math.min(SEATS_SHOWN, view.seats.most) - view.players.length;
  const way = html`<div class="card">${invitation(table)}</div>`;
  // The seats come last, so that an arrival moves no button.
  const players = html`<section class="card">
    <header>
      <h2>${plural(view.players.length, "player")}</h2>
      ${table.isHost ? html`<button class="button small" @click=${() => openDoor(table)}>The door</button>` : nothing}
    </header>
    ${table.isHost && view.seats.bots ? botButtons(table, game) : nothing}
    <ul class="seats ${isCrowd ? "crowd" : ""}" aria-label="Seats" tabindex="0">
      ${view.players.map((player, index) => seat(table, game, player, index))}
      ${Array.from({ length: free }, () => html`<li class="free" aria-hidden="true"></li>`)}
    </ul>
  </section>`;
  const plan = html`<section class="card" aria-label="Settings">
    ${table.isHost ? gameTabs(table) : html`<h2>${titleOf(view)}</h2>`}
    <p>${game.pitch(view)}</p>
    ${site.isScreen ? nothing : [lessonButton(table, game), settings(table, game.fields(table)), howToPlay(table, game)]}
  </section>`;
  const later = [lineup(table), tonight(table)];
  const [left, right] = site.isScreen
    ? [[way], isCrowd ? [players, lineup(table)] : [players, plan, later]]
    : [
        [way, players],
        [plan, later],
      ];
  return html`
    <main class="gathering">
      <div class="scroll" tabindex="0">${[left, right].map((cards) => html`<div class="column">${cards}</div>`)}</div>
      <footer>
        <small>${view.unrated ? `Unrated. ${view.unrated.message}` : "This game will be rated."}</small>
        ${table.isHost ? startButton(table) : waitingForHost(table, waiting(table))}
      </footer>
    </main>`;
}

/** @param {Table<AnyView>} table @param {GameModule} game @param {Player} player @param {number} index */
function seat(table, game, player, index) {
  const { view } = table;
  const tags = [
    player.id === view.you && "you",
    player.id === view.host && "host",
    player.bot,
    ...(game.tags?.(view, player.id) ?? []),
    player.connected ? ping(player) : "away",
  ];
  const label = html`
    <span class="avatar ${PAINTS[index % PAINTS.length]}" aria-hidden="true">${[...player.name][0].toUpperCase()}</span>
    <bdi>${player.name}</bdi>
    <small>${tags.filter(Boolean).join(", ")}</small>`;
  const hasOptions = table.isHost && (player.id !== view.you || game.aboutPlayer);
  return html`<li>${
    hasOptions
      ? html`<button class="seat" aria-haspopup="dialog" @click=${() => openPlayer(table, player.id)}>${label}</button>`
      : html`<span class="seat">${label}</span>`
  }</li>`;
}

/** @param {Table<AnyView>} table @param {GameModule} game */
function lessonButton(table, game) {
  const open = async () => {
    const loaded = await import("../lessons/lesson.js").catch(() => null);
    if (!loaded) return notify("The lesson cannot be fetched. Reload the page to try again.");
    if (table.view.phase !== "lobby") return;
    const lesson = html`<game-lesson game=${game.LESSON} finish="Back to the lobby" @done=${() => table.open(null)}></game-lesson>`;
    table.open(() => sheet(table, "Lesson", lesson));
  };
  return html`<button class="button small yellow" @click=${open}>New to it? Learn in a minute</button>`;
}

/** @param {Table<AnyView>} table */
function openDoor(table) {
  table.open(() => sheet(table, "The door", door(table)));
}

/** @param {Table<AnyView>} table @param {GameModule} game */
function botButtons(table, game) {
  return html`
    <div class="bots">
      <small>Add a bot</small>
      ${["Easy", "Medium", "Hard"].map(
        (strength) => html`
          <button class="button small" aria-label="Add a bot: ${strength}"
            @click=${() => table.send({ type: "add_bot", strength: strength.toLowerCase() })}>${strength}</button>`,
      )}
    </div>
    <small>Tap a player to ${game.aboutPlayer ? "give help or " : ""}remove them.</small>`;
}

/** @param {Table<AnyView>} table */
function gameTabs(table) {
  return html`
    <div class="tabs">
      ${Object.entries(GAMES).map(
        ([game, { title }]) => html`
          <button aria-pressed=${game === table.view.game} @click=${() => switchGame(table, game)}>${title}</button>`,
      )}
    </div>`;
}

/** @param {Table<AnyView>} table */
function startButton(table) {
  const { players, seats } = table.view;
  let obstacle = "";
  if (players.length < seats.least)
    obstacle = `Invite a friend${seats.bots ? ", or add a bot" : ""}`;
  if (players.length > seats.most) obstacle = `This game seats only ${seats.most}`;
  if (!seats.bots && players.some(({ bot }) => bot)) obstacle = "Remove the bots to play this";
  const starting = table.pending("start").length > 0;
  return html`
    <div class="buttons">
      <button class="button red" ?disabled=${!!obstacle || starting} @click=${() => table.send({ type: "start" })}>
        ${obstacle || (starting ? "Dealing…" : "Start the game")}
      </button>
    </div>`;
}

/** @param {Table<AnyView>} table */
function waiting(table) {
  const { view } = table;
  return view.you && !table.me
    ? "Every seat is taken, so you will watch this game."
    : `Waiting for ${table.nameOf(view.host)} to start.`;
}
