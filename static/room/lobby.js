// Before a game: who is here, what will be played, and the button that starts it.

import { GAMES, titleOf } from "../games/catalog.js";
import { html, nothing } from "../vendor/lit-html.js";
import { dealing } from "./dealing.js";
import { accessControls, lineup, openPlayer } from "./hosting.js";
import { invitation } from "./invitation.js";
import { howToPlay } from "./layout.js";
import { tonight } from "./night.js";
import { notify } from "./notices.js";
import { settings, switchGame } from "./settings.js";
import { waitingForHost } from "./succession.js";
import { CROWD, PAINTS, ping, plural, titledDialog } from "./widgets.js";

/**
 * @import { LobbyView, PlayerView } from "../wire.js"
 * @import { GameModule, Room } from "./room.js"
 */

/** Free seats are drawn up to this many, which a phone keeps room for. */
const SEATS_SHOWN = 6;
const STRENGTHS = /** @type {const} */ ([
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
]);

/** @param {Room<LobbyView>} room @param {GameModule} game */
export function lobby(room, game) {
  const { view, site } = room;
  const isCrowd = view.players.length > CROWD;
  const free = site.isScreen ? 0 : Math.min(SEATS_SHOWN, view.seats.most) - view.players.length;
  const invitationCard = html`<div class="card">${invitation(room)}</div>`;
  // The seats come last, so that an arrival moves no button.
  const players = html`<section class="card">
    <header>
      <h2>${plural(view.players.length, "player")}</h2>
      ${room.isHost ? html`<button class="button small" @click=${() => openAccessControls(room)}>The door</button>` : nothing}
    </header>
    ${room.isHost && view.seats.bots ? botButtons(room, game) : nothing}
    <ul class="seats ${isCrowd ? "crowd" : ""}" aria-label="Seats" tabindex="0">
      ${view.players.map((player, index) => seat(room, game, player, index))}
      ${Array.from({ length: free }, () => html`<li class="free" aria-hidden="true"></li>`)}
    </ul>
  </section>`;
  const plan = html`<section class="card" aria-label="Settings">
    ${room.isHost ? gameTabs(room) : html`<h2>${titleOf(view)}</h2>`}
    <p>${game.pitch(view)}</p>
    ${site.isScreen ? nothing : [lessonButton(room), settings(room, game.fields(room)), howToPlay(room, game)]}
  </section>`;
  const later = [lineup(room), tonight(room)];
  const [left, right] = site.isScreen
    ? [[invitationCard], isCrowd ? [players, lineup(room)] : [players, plan, later]]
    : [
        [invitationCard, players],
        [plan, later],
      ];
  return html`
    <main class="gathering">
      <div class="scroll" tabindex="0">${[left, right].map((cards) => html`<div class="column">${cards}</div>`)}</div>
      <footer>
        <small>${view.unrated ? `Unrated. ${view.unrated.message}` : "This game will be rated."}</small>
        ${dealing(room) ?? (room.isHost ? startButton(room) : waitingForHost(room, waiting(room)))}
      </footer>
    </main>`;
}

/** @param {Room<LobbyView>} room @param {GameModule} game @param {PlayerView} player
 * @param {number} index */
function seat(room, game, player, index) {
  const { view } = room;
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
  const hasOptions = room.isHost && (player.id !== view.you || game.aboutPlayer);
  return html`<li>${
    hasOptions
      ? html`<button class="seat" aria-haspopup="dialog" @click=${() => openPlayer(room, player.id)}>${label}</button>`
      : html`<span class="seat">${label}</span>`
  }</li>`;
}

/** @param {Room<LobbyView>} room */
function lessonButton(room) {
  const address = GAMES[room.view.game].lesson;
  if (!address) return nothing;
  const open = async () => {
    const modules = [import(address), import("../lessons/lesson.js")];
    const [course] = await Promise.all(modules).catch(() => []);
    if (!course) return notify("The lesson cannot be fetched. Reload the page to try again.");
    if (room.view.phase !== "lobby") return;
    const lesson = html`<game-lesson .course=${course} finish="Back to the lobby" @done=${() => room.setDialog(null)}></game-lesson>`;
    room.setDialog(() => titledDialog(room, "Lesson", lesson));
  };
  return html`<button class="button small yellow" @click=${open}>New to it? Learn in a minute</button>`;
}

/** @param {Room<LobbyView>} room */
function openAccessControls(room) {
  room.setDialog(() => titledDialog(room, "The door", accessControls(room)));
}

/** @param {Room<LobbyView>} room @param {GameModule} game */
function botButtons(room, game) {
  return html`
    <div class="bots">
      <small>Add a bot</small>
      ${STRENGTHS.map(
        ([strength, label]) => html`
          <button class="button small" aria-label="Add a bot: ${label}"
            @click=${() => room.send({ type: "add_bot", strength })}>${label}</button>`,
      )}
    </div>
    <small>Tap a player to ${game.aboutPlayer ? "give help or " : ""}remove them.</small>`;
}

/** @param {Room<LobbyView>} room */
function gameTabs(room) {
  return html`
    <div class="tabs">
      ${Object.entries(GAMES).map(
        ([game, { title }]) => html`
          <button aria-pressed=${game === room.view.game} @click=${() => switchGame(room, game)}>${title}</button>`,
      )}
    </div>`;
}

/** @param {Room<LobbyView>} room */
function startButton(room) {
  const { players, seats } = room.view;
  let obstacle = "";
  if (players.length < seats.least)
    obstacle = `Invite a friend${seats.bots ? ", or add a bot" : ""}`;
  if (players.length > seats.most) obstacle = `This game seats only ${seats.most}`;
  if (!seats.bots && players.some(({ bot }) => bot)) obstacle = "Remove the bots to play this";
  const starting = room.pending("start").length > 0;
  return html`
    <div class="buttons">
      <button class="button red" ?disabled=${!!obstacle || starting} @click=${() => room.send({ type: "start" })}>
        ${obstacle || (starting ? "Dealing…" : "Start the game")}
      </button>
    </div>`;
}

/** @param {Room<LobbyView>} room */
function waiting(room) {
  const { view } = room;
  return view.you && !room.me
    ? "Every seat is taken, so you will watch this game."
    : `Waiting for ${room.nameOf(view.host)} to start.`;
}
