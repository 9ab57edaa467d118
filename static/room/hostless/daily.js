// The room of one attempt at a daily: where its time stands, and where to go from there.

import { GAMES } from "../../games/catalog.js";
import { ordinal, t } from "../../i18n.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { Answer } from "../loading/answer.js";
import { formButton } from "../page/form-button.js";
import { minutes } from "../socket/timer.js";
import { nameForm } from "./name-form.js";
import { shareButton } from "./share.js";

export { startingAtOnce as waiting } from "./parts.js";

/**
 * @import { Room } from "../room.js"
 *
 * @typedef {object} Outcome as in server/daily/outcome.py
 * @property {string} day
 * @property {boolean} is_today
 * @property {boolean} counts
 * @property {number | null} took_ms
 * @property {number | null} best_before_ms
 * @property {boolean} too_fast
 * @property {number | null} rank
 * @property {number} of
 * @property {number} streak
 * @property {string | null} share_text
 * @property {boolean} needs_name
 * @property {{game: string, title: string, state: string} | null} other
 * @property {number} next_in_ms
 */

const HOUR_MS = 3_600_000;

/** @type {Answer<Outcome>} */
const answer = new Answer();

/** @param {Room} room */
export function title({ view }) {
  return html`${t("attempt-title")} <small>${GAMES[view.game].title}</small>`;
}

/** @param {Room} room */
export function costOfLeaving({ view }) {
  return view.policy?.details.is_past ? t("attempt-leave-past") : t("attempt-leave");
}

/** A new name changes what is offered, so it is asked for again then.
 * @param {Room} room */
function outcomeOf(room) {
  const own = room.everyone.find(({ id }) => id === room.view.you);
  return answer.latest(room, `/rooms/${room.view.code}/daily`, [own?.name, room.view.game_number]);
}

/** @param {Room} room */
export function outcome(room) {
  if (!room.view.has_begun) return nothing;
  const known = outcomeOf(room);
  if (!known) return html`<section class="card daily-outcome" aria-busy="true"></section>`;
  const { rank, share_text, needs_name, other, next_in_ms } = known;
  return html`<section class="card daily-outcome">
    ${standing(room, known)} ${ownBest(known)} ${streak(known)}
    ${other ? nothing : html`<small>${t("attempt-next-in", { hours: Math.round(next_in_ms / HOUR_MS) })}</small>`}
    ${share_text ? shareButton(room, share_text) : nothing}
    ${rank && needs_name ? nameForm(room, t("attempt-name")) : nothing}
  </section>`;
}

/** @param {Room} room @param {Outcome} outcome */
function standing({ view }, { counts, took_ms, too_fast, rank, of, is_today: isToday }) {
  if (took_ms === null && !view.policy?.details.is_past)
    return html`<p>${t("attempt-no-time")}</p>`;
  if (!counts && !isToday) return html`<p>${t("attempt-uncounted")}</p>`;
  if (!rank) return html`<p>${t("attempt-unlisted")}</p>`;
  if (too_fast) return html`<p>${t("attempt-too-fast")}</p>`;
  return html`<h2>${of > 1 ? t("attempt-rank", { place: ordinal(rank), of, isToday }) : t("attempt-first", { isToday })}</h2>`;
}

/** @param {Outcome} outcome */
function ownBest({ took_ms, best_before_ms, too_fast }) {
  if (took_ms === null || best_before_ms === null || too_fast) return nothing;
  const [now, best] = [took_ms, best_before_ms].map((ms) => Math.floor(ms / 1000));
  return now < best
    ? html`<p class="status gain">${t("attempt-new-best", { time: minutes(best) })}</p>`
    : html`<p>${t("attempt-best-stands", { time: minutes(best) })}</p>`;
}

/** @param {Outcome} outcome */
function streak({ counts, is_today, streak: n, other }) {
  if (counts && n) return html`<p class="status">${t("attempt-streak", { n })}</p>`;
  return is_today && other ? html`<p class="status">${t("attempt-other-counts")}</p>` : nothing;
}

/** @param {Room} room */
export function whatNext(room) {
  const known = outcomeOf(room);
  const isPast = room.view.policy?.details.is_past;
  const isToday = known?.is_today ?? !isPast;
  const page = `${room.site.base}/daily${isToday ? "" : `?day=${room.view.policy?.details.day}`}`;
  // Whoever plays a past day is on no table.
  const [part, label] = isPast
    ? ["calendar", t("attempt-past-days")]
    : ["tables", t("attempt-table", { isToday })];
  return html`<div class="buttons">
    <a class="button" href="${page}#${part}">${label}</a>
    ${known ? onward(room, known) : html`<span></span>`}
  </div>`;
}

/** @param {Room} room @param {Outcome} outcome */
function onward(room, { other, is_today }) {
  if (!other) return formButton(room, `/play/${room.view.game}`, t("attempt-play-now"), "red");
  const game = other.title;
  const label = is_today ? t("attempt-other", { game }) : t("attempt-other-today", { game });
  return formButton(room, `/daily/${other.game}`, label, "red");
}
