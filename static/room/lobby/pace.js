// A game's pace, length and rating in words, and the host's choice among the paces.

import { t } from "../../i18n.js";
import { html, nothing } from "../../vendor/lit-html.js";

/**
 * @import { ForecastView, LobbyView, MinutesView, PaceView } from "../../wire.js"
 * @import { Room } from "../room.js"
 */

/** In every game this pace is short and easy. */
export const FOR_NEWCOMERS = "relaxed";

/** @param {MinutesView | null} minutes */
export function minutesOf(minutes) {
  if (!minutes) return "";
  const { least, most } = minutes;
  return least === most ? t("pace-about", { n: most }) : t("pace-minutes", { least, most });
}

/** @param {ForecastView} forecast */
function ratingOf({ unrated, length }) {
  if (unrated) return t("pace-unrated");
  return length < 1 ? t("pace-partly-rated") : t("pace-rated");
}

/** Such as "Relaxed · 3–7 min · Rated". A game that has no paces is not called custom.
 * @param {ForecastView} forecast @param {boolean} [hasPaces] */
export function paceLine(forecast, hasPaces = !!forecast.minutes) {
  const { pace, minutes } = forecast;
  const name = pace ? t(`pace-name-${pace}`) : hasPaces && t("pace-custom");
  return [name, minutesOf(minutes), ratingOf(forecast)].filter(Boolean).join(" · ");
}

/** Why it is rated less than fully, for whoever looks for that. @param {LobbyView} view */
export function aboutRating({ unrated, plan, audience }) {
  if (unrated) return t("room-unrated", { reason: unrated.message });
  const percent = Math.round(100 * plan.next.length);
  if (audience !== "public")
    return percent < 100
      ? t("privacy-counts-partly-in-club", { percent })
      : t("privacy-counts-in-club");
  return percent < 100 ? t("pace-counts-partly", { percent }) : t("pace-counts");
}

/** With the changes that the host has asked for, so that a tap shows at once.
 * @param {Room<LobbyView>} room */
export function chosenPace({ view, settings }) {
  /** @param {PaceView} pace */
  const agrees = (pace) =>
    Object.entries(pace.settings).every(([name, value]) => settings[name] === value);
  return view.plan.paces.find(agrees)?.pace ?? null;
}

/** The pace for another game: this one's, or else whichever suits the people here.
 * @param {Room<LobbyView>} room */
export function paceToKeep(room) {
  return chosenPace(room) ?? (isMostlyNew(room.view) ? FOR_NEWCOMERS : "standard");
}

/** Whether at least half of the host's guests have never played this game. @param {LobbyView} view */
export function isMostlyNew({ players, host }) {
  const guests = players.filter(({ id, bot }) => !bot && id !== host);
  return guests.length > 0 && 2 * guests.filter(({ is_new }) => is_new).length >= guests.length;
}

/** @param {Room<LobbyView>} room */
export function pace(room) {
  const { paces, next } = room.view.plan;
  const line = html`<p class="pace-line">${paceLine(next, paces.length > 0)}</p>`;
  if (!room.isHost || !paces.length) return line;
  const chosen = chosenPace(room);
  /** @param {PaceView} one */
  const button = (one) => html`
    <button aria-pressed=${one.pace === chosen} @click=${() => room.send({ type: "configure", settings: one.settings })}>
      <b>${t(`pace-name-${one.pace}`)}</b> <span>${minutesOf(one.minutes)}</span> <small>${ratingOf(one)}</small>
    </button>`;
  return html`<div class="paces" role="group" aria-label=${t("pace-label")}>${paces.map(button)}</div>
    ${chosen ? nothing : line}`;
}

/** The settings are the host's, so newcomers only get them offered. @param {Room<LobbyView>} room */
export function newcomersOffer(room) {
  const easy = room.view.plan.paces.find(({ pace }) => pace === FOR_NEWCOMERS);
  if (!easy || !isMostlyNew(room.view) || chosenPace(room) === FOR_NEWCOMERS) return nothing;
  const accept = () => room.send({ type: "configure", settings: easy.settings });
  return html`<button class="button yellow" @click=${accept}>${t("pace-go-easy")}</button>`;
}
