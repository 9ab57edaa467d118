// The games to come tonight, and whole nights that the host can take in one tap.

import { GAMES, settingsAt, titleOf } from "../../games/catalog.js";
import { t } from "../../i18n.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { icon, titledDialog } from "../page/widgets.js";
import { chosenPace, FOR_NEWCOMERS, isMostlyNew, minutesOf, paceLine, paceToKeep } from "./pace.js";
import { REMEMBERED } from "./settings.js";

/**
 * @import { LobbyView, PlannedGame } from "../../wire.js"
 * @import { Room } from "../room.js"
 */

/** @param {Room<LobbyView>} room */
export function lineup(room) {
  const games = askedFor(room);
  if (!games.length && !room.isHost) return nothing;
  // The server's forecasts are for the lineup that it has confirmed.
  const plan = games === room.view.lineup ? room.view.plan : null;
  /** @param {PlannedGame} planned @param {number} index */
  const row = (planned, index) => {
    const drop = () => room.send({ type: "line_up", games: games.filter((_, it) => it !== index) });
    return html`<li>
      <span>${titleOf(planned)} <small>${plan ? paceLine(plan.lineup[index]) : nothing}</small></span>
      ${room.isHost ? html`<button aria-label=${t("host-drop", { game: titleOf(planned) })} @click=${drop}>${icon("close")}</button>` : nothing}
    </li>`;
  };
  const minutes = minutesOf(plan?.night_minutes ?? null);
  return html`<section class="card">
    <header>
      <h2>${t("host-lineup")}</h2>
      ${room.isHost ? html`<button class="button small" @click=${() => room.setDialog(() => gamesToAdd(room))}>${t("host-line-up")}</button>` : nothing}
    </header>
    ${
      games.length
        ? html`<ol class="lineup">${games.map(row)}</ol>
            ${minutes ? html`<small>${t("host-night-total", { minutes })}</small>` : nothing}`
        : wholeNights(room)
    }
  </section>`;
}

/** @param {Room<LobbyView>} room @returns {PlannedGame[]} */
function askedFor(room) {
  return room.pending("line_up").slice(-1)[0]?.games ?? room.view.lineup;
}

/** @param {Room<LobbyView>} room */
function gamesToAdd(room) {
  const choices = Object.values(GAMES).flatMap(({ name, variations }) =>
    variations
      .filter(({ isForGroups }) => isForGroups)
      .map((variation) => ({ game: name, settings: settingsAt(variation, paceToKeep(room)) })),
  );
  /** @param {PlannedGame} planned */
  const add = (planned) => {
    room.setDialog(null);
    room.send({ type: "line_up", games: [...askedFor(room), planned] });
  };
  return titledDialog(
    room,
    t("host-line-up"),
    html`${choices.map((planned) => html`<button class="button" @click=${() => add(planned)}>${titleOf(planned)}</button>`)}
      <small>${t("host-line-up-note")}</small>`,
  );
}

/** Once a night is under way, it is too late to plan a whole one. @param {Room<LobbyView>} room */
function wholeNights(room) {
  const { view } = room;
  if (view.night?.games) return nothing;
  const isFirst = chosenPace(room) === FOR_NEWCOMERS || isMostlyNew(view);
  const night = view.plan.nights.find(({ name }) => name === (isFirst ? "first" : "full"));
  if (!night) return nothing;
  const games = night.games.map(({ game, pace }) => ({
    game,
    settings: settingsAt(GAMES[game].variations[0], pace),
  }));
  const about = t(`host-night-${night.name}`, {
    n: games.length,
    minutes: minutesOf(night.minutes),
  });
  const last = REMEMBERED.night;
  return html`${nightButton(room, games, t("host-night"), about)}
    ${last.length > 1 ? nightButton(room, last, t("host-last-night"), t("host-last-night-games", { n: last.length, game: titleOf(last[0]) })) : nothing}`;
}

/** @param {Room<LobbyView>} room @param {PlannedGame[]} games
 * @param {string} title @param {string} about */
function nightButton(room, [first, ...later], title, about) {
  const take = () => {
    room.send({ type: "configure", ...first });
    room.send({ type: "line_up", games: later });
  };
  return html`<button class="whole-night" @click=${take}><b>${title}</b> <small>${about}</small></button>`;
}
