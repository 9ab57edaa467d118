// Before a game: who is here, what will be played, and the button that starts it.

import { GAMES, titleOf } from "../games/catalog.js";
import { language, t } from "../i18n.js";
import { markup, verbatim } from "../markup.js";
import { html, nothing } from "../vendor/lit-html.js";
import { dealing } from "./dealing.js";
import { accessControls, lineup, openPlayer } from "./hosting.js";
import { invitation } from "./invitation.js";
import { howToPlay } from "./layout.js";
import { tonight } from "./night.js";
import { notify } from "./notices.js";
import { settings, switchGame } from "./settings.js";
import { waitingForHost } from "./succession.js";
import { CROWD, PAINTS, ping, titledDialog } from "./widgets.js";

/**
 * @import { LobbyView, PlayerView } from "../wire.js"
 * @import { GameModule, Room } from "./room.js"
 */

/** Free seats are drawn up to this many, which a phone keeps room for. */
const SEATS_SHOWN = 6;
const STRENGTHS = /** @type {const} */ (["easy", "medium", "hard"]);

/** @param {Room<LobbyView>} room @param {GameModule} game */
export function lobby(room, game) {
  const { view, site } = room;
  const isCrowd = view.players.length > CROWD;
  const free = site.isScreen ? 0 : Math.min(SEATS_SHOWN, view.seats.most) - view.players.length;
  const invitationCard = html`<div class="card">${invitation(room)}</div>`;
  // The seats come last, so that an arrival moves no button.
  const players = html`<section class="card">
    <header>
      <h2>${t("lobby-players", { n: view.players.length })}</h2>
      ${room.isHost ? html`<button class="button small" @click=${() => openAccessControls(room)}>${t("lobby-door")}</button>` : nothing}
    </header>
    ${room.isHost && view.seats.bots ? botButtons(room, game) : nothing}
    <ul class="seats ${isCrowd ? "crowd" : ""}" aria-label=${t("lobby-seats")} tabindex="0">
      ${view.players.map((player, index) => seat(room, game, player, index))}
      ${Array.from({ length: free }, () => html`<li class="free" aria-hidden="true"></li>`)}
    </ul>
  </section>`;
  const plan = html`<section class="card" aria-label=${t("lobby-settings")}>
    ${room.isHost ? gameTabs(room) : html`<h2>${titleOf(view)}</h2>`}
    <p>${game.pitch(view)}</p>
    ${site.isScreen ? nothing : [lessonButton(room), settings(room, game.fields(room)), howToPlay(room, game)]}
  </section>`;
  const later = [lineup(room), tonight(room)];
  const columns = site.isScreen
    ? [[invitationCard], isCrowd ? [players, lineup(room)] : [players, plan, later]]
    : [
        [invitationCard, players],
        [plan, later],
      ];
  return html`
    <main class="gathering lobby ${isCrowd ? "crowded" : ""}">
      <div class="scroll" tabindex="0">${columns.map((cards) => html`<div class="column">${cards}</div>`)}</div>
      <footer>
        <small>${view.unrated ? t("room-unrated", { reason: view.unrated.message }) : t("lobby-rated")}</small>
        ${dealing(room) ?? (room.isHost ? startButton(room) : waitingForHost(room, waiting(room)))}
      </footer>
    </main>`;
}

/** @param {Room<LobbyView>} room @param {GameModule} game @param {PlayerView} player
 * @param {number} index */
function seat(room, game, player, index) {
  const { view } = room;
  const tags = [
    player.id === view.you && t("room-tag-you"),
    player.id === view.host && t("room-tag-host"),
    player.bot && t(`level-${player.bot}`),
    ...(game.tags?.(view, player.id) ?? []),
    player.connected ? ping(player) : t("room-tag-away"),
  ];
  const label = html`
    <span class="avatar ${PAINTS[index % PAINTS.length]}" aria-hidden="true" translate="no">${[...player.name][0].toUpperCase()}</span>
    ${verbatim(player.name)}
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
    const course = await fetchLesson(address).catch(() => null);
    if (!course) return notify(t("lobby-lesson-failed"));
    if (room.view.phase !== "lobby") return;
    const lesson = html`<game-lesson .course=${course} finish=${t("lobby-lesson-back")} @done=${() => room.setDialog(null)}></game-lesson>`;
    room.setDialog(() => titledDialog(room, t("lobby-lesson-title"), lesson));
  };
  return html`<button class="button small yellow" @click=${open}>${t("lobby-lesson")}</button>`;
}

/** A lesson's modules use its messages as they load, so those come first.
 * @param {string} address */
async function fetchLesson(address) {
  await import(`../locales/${language()}/lessons.js`);
  const [course] = await Promise.all([import(address), import("../lessons/lesson.js")]);
  return course;
}

/** @param {Room<LobbyView>} room */
function openAccessControls(room) {
  room.setDialog(() => titledDialog(room, t("lobby-door"), accessControls(room)));
}

/** @param {Room<LobbyView>} room @param {GameModule} game */
function botButtons(room, game) {
  return html`
    <div class="bots">
      <small>${t("lobby-add-bot")}</small>
      ${STRENGTHS.map((strength) => {
        const level = t(`level-${strength}`);
        return html`
          <button class="button small" aria-label=${t("lobby-add-bot-at", { level })}
            @click=${() => room.send({ type: "add_bot", strength })}>${t("lobby-bot-level", { level })}</button>`;
      })}
    </div>
    <small>${game.aboutPlayer ? t("lobby-tap-to-help") : t("lobby-tap-to-remove")}</small>`;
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
    obstacle = seats.bots ? t("lobby-invite-or-bot") : t("lobby-invite");
  if (players.length > seats.most) obstacle = t("lobby-too-many", { n: seats.most });
  if (!seats.bots && players.some(({ bot }) => bot)) obstacle = t("lobby-no-bots");
  const starting = room.pending("start").length > 0;
  return html`
    <div class="buttons">
      <button class="button red" ?disabled=${!!obstacle || starting} @click=${() => room.send({ type: "start" })}>
        ${obstacle || (starting ? t("lobby-starting") : t("lobby-start"))}
      </button>
    </div>`;
}

/** @param {Room<LobbyView>} room */
function waiting(room) {
  const { view } = room;
  return view.you && !room.me
    ? t("lobby-full")
    : markup("lobby-waiting", { name: room.name(view.host) });
}
