// After a race against ghosts: the runs side by side. templates/ghosts/runs.html draws the same.

import { addStyles } from "../../add-styles.js";
import { avatar } from "../../avatar.js";
import { fetchMessages, number, t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { runsOf, timeThatCounts } from "../endings/run-time.js";
import { OnDemand } from "../loading/on-demand.js";
import { minutes } from "../socket/timer.js";

/**
 * @import { Leg, Run, Runs } from "../../wire.js"
 * @import { Room } from "../room.js"
 */

/** Less than this would be shown as a gap of 0.0 seconds. */
const SAME_TIME_MS = 50;

const wordsAndStyles = new OnDemand(
  () => [fetchMessages("ghosts").then(() => true), addStyles("runs")],
  t("room-part-failed"),
);

/** A card, unless the game had no ghosts. @param {Room} room */
export function sideBySide(room) {
  const runs = runsOf(room.view);
  if (!runs?.runs[0].legs.length) return nothing;
  wordsAndStyles.load(room);
  if (!wordsAndStyles.module) return nothing;
  return html`<section class="card">
    <h2>${verdict(room, runs) ?? t("runs-title")}</h2>
    <div class="runs" role="region" aria-label=${t("runs-title")} tabindex="0">${table(room, runs)}</div>
  </section>`;
}

/** The viewer against the fastest ghost, if both have a time that counts.
 * @param {Room} room @param {Runs} runs */
function verdict(room, runs) {
  const { you } = room.view;
  const [rival] = runs.runs
    .filter(({ player, total_ms }) => player !== you && total_ms !== null)
    .sort((a, b) => Number(a.total_ms) - Number(b.total_ms));
  const [own, theirs] = [you, rival?.player ?? null].map((id) => timeThatCounts(runs, id));
  if (own === null || theirs === null) return undefined;
  const lead = theirs - own;
  const [gap, name] = [time(Math.abs(lead)), room.name(rival.player)];
  if (Math.abs(lead) < SAME_TIME_MS) return markup("runs-same-time", { name });
  return lead > 0
    ? markup("runs-ahead", { gap, n: runs.runs.length - 1 })
    : markup("runs-behind", { gap, name });
}

/** @param {Room} room @param {Runs} runs */
function table(room, { leg, runs }) {
  const rows = runs[0].legs.map((_, n) => runs.map(({ legs }) => legs[n]));
  const totals = runs.map(
    ({ total_ms }) => html`<td>${total_ms === null ? "–" : time(total_ms)}</td>`,
  );
  return html`<table>
    <thead><tr><td></td>${runs.map((run) => heading(room, run))}</tr></thead>
    <tbody>${rows.map((legs, n) => row(legs, leg, n + 1))}</tbody>
    ${rows.length > 1 ? html`<tfoot><tr><th scope="row">${t("runs-total")}</th>${totals}</tr></tfoot>` : nothing}
  </table>`;
}

/** @param {Room} room @param {Run} run */
function heading(room, { player }) {
  const runner = room.everyone.find(({ id }) => id === player);
  return html`<th scope="col">${runner && avatar(runner)}${room.name(player)}</th>`;
}

/** @param {Leg[]} legs @param {Runs["leg"]} leg @param {number} n */
function row(legs, leg, n) {
  const best = Math.min(
    ...legs.map(({ is_right, took_ms }) => (is_right ? (took_ms ?? 0) : Infinity)),
  );
  /** @param {Leg} one */
  const timeOf = ({ took_ms, is_right }) => {
    if (took_ms === null) return html`<small>${t("runs-unfinished", { leg })}</small>`;
    return is_right && took_ms === best
      ? html`<b><abbr title=${t("runs-fastest")}>★</abbr> ${time(took_ms)}</b>`
      : time(took_ms);
  };
  /** @param {Leg} one */
  const errorsOf = ({ errors }) =>
    errors ? html`<small class="loss">${t("runs-errors", { n: errors })}</small>` : nothing;
  return html`<tr>
    <th scope="row">${t("runs-leg", { leg, n })}</th>
    ${legs.map((one) => html`<td>${timeOf(one)} ${errorsOf(one)}</td>`)}
  </tr>`;
}

/** @param {number} ms */
function time(ms) {
  const seconds = number(ms / 1000, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return verbatim(ms < 60_000 ? t("runs-seconds", { seconds }) : minutes(ms / 1000));
}
