// How the last game moved the night's standings, for the phones and the big screen alike.

import { signed } from "../../i18n.js";
import { sessionStore } from "../../storage.js";
import { html, nothing } from "../../vendor/lit-html.js";

/**
 * @import { NightStandingView, RoomView } from "../../wire.js"
 * @typedef {Pick<NightStandingView, "id" | "rank" | "points">} Standing
 */

/** A view has only the present standings, so the page keeps those from before the last game.
 * @param {RoomView} view */
export function rememberStandings({ night }) {
  const known = sessionStore.get("standings");
  if (!night || (known?.id === night.id && known.games === night.games)) return;
  const isPrevious = known?.id === night.id && known.games === night.games - 1;
  const now = night.standings.map(({ id, rank, points }) => ({ id, rank, points }));
  const before = isPrevious ? known.now : null;
  sessionStore.set("standings", { id: night.id, games: night.games, now, before });
}

/** Null if this page was not there to see them. @returns {Standing[] | null} */
export function standingsBefore() {
  return sessionStore.get("standings")?.before ?? null;
}

/** Such as "+100 ▲2". @param {Omit<Standing, "id">} now @param {typeof now | undefined} was */
export function movement(now, was) {
  const [gained, climbed] = [now.points - (was?.points ?? 0), (was?.rank ?? now.rank) - now.rank];
  const arrow = html`<b class=${climbed > 0 ? "gain" : "loss"}>${climbed > 0 ? "▲" : "▼"}${Math.abs(climbed)}</b>`;
  return html`<span class="movement" translate="no" dir="ltr">${gained ? signed(gained) : ""} ${climbed ? arrow : nothing}</span>`;
}

/** For a phone's row, while the game that moved it is on the podium.
 * @param {RoomView} view @param {Standing} row */
export function lastMovement(view, row) {
  const hasCounted = !view.is_practice && view.unrated?.reason !== "called-off";
  const before = view.phase === "finished" && hasCounted ? standingsBefore() : null;
  if (!before?.length) return nothing;
  const was = before.find(({ id }) => id === row.id);
  return movement(row, was);
}
