// Before a game: who is here, what will be played, and the button that starts it.

import { GAMES, titleOf } from "../games/catalog.js";
import { t } from "../i18n.js";
import { markup } from "../markup.js";
import { html, nothing } from "../vendor/lit-html.js";
import { dealing } from "./dealing.js";
import { accessControls, lineup } from "./hosting.js";
import { invitation } from "./invitation.js";
import { howToPlay } from "./layout.js";
import { lessonOffer } from "./lesson-offer.js";
import { tonight } from "./night.js";
import { seats } from "./seats.js";
import { settings, switchGame } from "./settings.js";
import { waitingForHost } from "./succession.js";
import { CROWD, titledDialog } from "./widgets.js";

/**
 * @import { LobbyView } from "../wire.js"
 * @import { GameModule, Room } from "./room.js"
 */

const STRENGTHS = /** @type {const} */ (["easy", "medium", "hard"]);

/** @param {Room<LobbyView>} room @param {GameModule} game */
export function lobby(room, game) {
  const { view } = room;
  const isCrowd = view.players.length > CROWD;
  const invitationCard = html`<div class="card">${invitation(room)}</div>`;
  // The seats come last, so that an arrival moves no button.
  const players = html`<section class="card">
    <header>
      <h2>${t("lobby-players", { n: view.players.length })}</h2>
      ${room.isHost ? html`<button class="button small" @click=${() => openAccessControls(room)}>${t("lobby-door")}</button>` : nothing}
    </header>
    ${room.isHost && view.seats.bots ? botButtons(room, game) : nothing}
    ${seats(room, game)}
  </section>`;
  const plan = html`<section class="card" aria-label=${t("lobby-settings")}>
    ${room.isHost ? gameTabs(room) : html`<h2>${titleOf(view)}</h2>`}
    <p>${game.pitch(view)}</p>
    ${lessonOffer(room)} ${settings(room, game.fields(room))} ${howToPlay(room, game)}
  </section>`;
  const later = [lineup(room), tonight(room)];
  const columns = [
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
