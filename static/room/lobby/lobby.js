// Before a game: who is here, what will be played, and the button that starts it.

import { t } from "../../i18n.js";
import { markup } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { clubTools } from "../club.js";
import { endings } from "../endings/endings-loader.js";
import { waitingForHost } from "../host/succession.js";
import { hostTools, loadHostTools } from "../hosting.js";
import { howToPlay } from "../page/layout.js";
import { CROWD } from "../page/widgets.js";
import { sharingOffer } from "../sharing-offer.js";
import { dealing } from "./dealing.js";
import { invitation } from "./invitation.js";
import { lessonButton, lessonOffer, practiceButton, whoIsReady } from "./lesson-offer.js";
import { lineup } from "./lineup.js";
import { aboutRating, newcomersOffer, pace } from "./pace.js";
import { whoSeesResults } from "./privacy.js";
import { seats, spectators } from "./seats.js";
import { gameMenus, settings, VARIATION } from "./settings.js";
import { seatButton } from "./sitting-out.js";
import { startButton } from "./start.js";

/**
 * @import { LobbyView } from "../../wire.js"
 * @import { Field, GameModule, Room } from "../room.js"
 */

/** @param {Room<LobbyView>} room @param {GameModule} game */
export function lobby(room, game) {
  const [lesson, next] = [lessonOffer(room), nextGame(room, game)];
  const later = [lineup(room), endings()?.tonight(room)];
  const club = clubTools(room);
  const reception = [club?.visitor?.greeting(room), club?.organizer?.visitorCards(room)];
  // A host has a room to fill first. A guest is in already, and needs to know what is coming.
  const columns = room.isHost
    ? [
        [reception, people(room, game)],
        [next, lesson, later],
      ]
    : [
        [reception, lesson, people(room, game)],
        [next, later, html`<div class="card">${invitation(room)}</div>`],
      ];
  return html`
    <main class="gathering lobby ${room.view.players.length > CROWD ? "crowded" : ""}">
      <div class="scroll" role="group" tabindex="0">${columns.map((cards) => html`<div class="column">${cards}</div>`)}</div>
      <footer>
        ${dealing(room) ?? (room.isHost ? [game.advice?.(room), forNewcomers(room), startButton(room)] : waitingForHost(room, waiting(room)))}
      </footer>
    </main>`;
}

/** The seats come last, so that an arrival moves no button.
 * @param {Room<LobbyView>} room @param {GameModule} game */
function people(room, game) {
  const { players, seats: allowed } = room.view;
  return html`<section class="card people">
    ${room.isHost ? invitation(room) : nothing}
    <header>
      <h2>${t("lobby-players", { n: players.length })}</h2>
      ${room.isHost && allowed.bots ? botButton(room, "easy", t("lobby-add-bot")) : nothing}
    </header>
    ${room.view.options.generated_names && room.me ? html`<p>${markup("seat-your-name", { name: room.name(room.view.you) })}</p>` : nothing}
    ${seats(room, game)} ${sharingOffer(room)} ${spectators(room)}
    ${room.isHost ? nothing : results(room)}
  </section>`;
}

/** A guest reads it under the seats, and a host beside the settings that change it.
 * @param {Room} room */
function results(room) {
  return html`<small>${whoSeesResults(room.view)} ${clubTools(room)?.reception?.clubLink(room)}</small>`;
}

/** A pace stands for the settings, so a game that has paces shows none until asked.
 * @param {Room<LobbyView>} room @param {GameModule} game */
function nextGame(room, game) {
  const { view, isHost } = room;
  const fields = game.fields(room);
  const variation = fields.find(({ name }) => name === VARIATION);
  const others = fields.filter((field) => field !== variation);
  const inSight = view.plan.paces.length ? [] : others.filter(({ advanced }) => !advanced);
  const tuckedAway = others.filter((field) => !inSight.includes(field));
  return html`<section class="card next-game" aria-label=${t("lobby-next-game")}>
    ${isHost ? gameMenus(room, variation) : html`<p>${game.pitch(view)}</p>`}
    ${settings(room, inSight)} ${pace(room)}
    ${fields.map(({ note }) => (note ? html`<small class="note">${note}</small>` : nothing))}
    ${isHost ? html`<p>${game.pitch(view)}</p>` : nothing} ${lessonButton(room)}
    ${isHost ? results(room) : nothing}
    <div>${howToPlay(room, game)} ${more(room, game, tuckedAway)}</div>
  </section>`;
}

/** @param {Room<LobbyView>} room @param {GameModule} game @param {Field[]} fields */
function more(room, game, fields) {
  return html`<details class="more" @toggle=${() => room.isHost && loadHostTools(room)}>
    <summary>${t("lobby-more")}</summary>
    <div class="stack">
      ${settings(room, fields)}
      <small>${aboutRating(room.view)}</small>
      ${room.isHost ? aboutPlayers(room, game) : nothing}
    </div>
  </details>`;
}

/** @param {Room<LobbyView>} room @param {GameModule} game */
function aboutPlayers(room, game) {
  const strongerBots = html`<div class="bots">
    <span>${t("lobby-stronger-bot")}</span>
    ${botButton(room, "medium")} ${botButton(room, "hard")}
  </div>`;
  const tools = hostTools(room, false);
  return html`<h3>${t("host-players")}</h3>
    ${room.view.seats.bots ? strongerBots : nothing} ${tools?.switches(room)}
    <small>${game.aboutPlayer ? t("lobby-tap-to-help") : t("lobby-tap-to-remove")}</small>
    ${seatButton(room)} ${tools?.spreadsheetLink(room)}`;
}

/** @param {Room<LobbyView>} room @param {"easy" | "medium" | "hard"} strength
 * @param {string} [label] */
function botButton(room, strength, label) {
  const level = t(`level-${strength}`);
  return html`<button class="button small" aria-label=${t("lobby-add-bot-at", { level })}
    @click=${() => room.send({ type: "add_bot", strength })}>${label ?? t("lobby-bot-level", { level })}</button>`;
}

/** It has a row of its own, so that Start stays where it is when a newcomer arrives.
 * @param {Room<LobbyView>} room */
function forNewcomers(room) {
  const [who, ...buttons] = [whoIsReady(room), newcomersOffer(room), practiceButton(room)];
  if ([who, ...buttons].every((part) => part === nothing)) return nothing;
  return html`<div class="for-newcomers">${who}<div>${buttons}</div></div>`;
}

/** @param {Room<LobbyView>} room */
function waiting(room) {
  const { view } = room;
  return view.you && !room.isMember
    ? t("lobby-full")
    : markup("lobby-waiting", { name: room.name(view.host) });
}
