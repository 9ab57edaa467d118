// The scores beside the board. They turn no pages, which would draw the eye from it: in a crowd the
// leaders have rows, as has anyone in the spotlight, and everybody else is a face beneath.

import { avatar } from "../../../avatar.js";
import { leaderboard, shareOfBest } from "../../../screen/leaderboard.js";
import { html, nothing } from "../../../vendor/lit-html.js";

/**
 * @import { PlayerView } from "../../../wire.js"
 * @typedef {PlayerView & {score: number, sitting_out: boolean, note?: unknown}} Scorer
 */

const MOST_WITH_BARS = 4;
export const MOST_ROWS = 10;
const ROWS_IN_A_CROWD = 6;

/** @param {Scorer[]} players @param {(string | null | undefined)[]} lit */
export function scores(players, lit) {
  const ranked = players.filter(({ left }) => !left).sort((a, b) => b.score - a.score);
  const isLit = (/** @type {Scorer} */ { id }) => lit.includes(id);
  const litFirst = [...ranked.filter(isLit), ...ranked.filter((one) => !isLit(one))];
  const named = litFirst.slice(0, ranked.length > MOST_ROWS ? ROWS_IN_A_CROWD : MOST_ROWS);
  const share = shareOfBest(ranked.map(({ score }) => score));
  const hasBars = ranked.length <= MOST_WITH_BARS;
  const rows = ranked
    .filter((player) => named.includes(player))
    .map((player) => ({
      player,
      figure: player.score,
      note: player.note,
      filled: hasBars ? share(player.score) : undefined,
      mood: moodOf(player, isLit(player)),
    }));
  const perColumn = hasBars ? MOST_WITH_BARS : Math.ceil(rows.length / 2);
  return html`<div class="scores ${hasBars ? "" : "many"}">
    ${leaderboard("scores", rows, { perColumn, columns: 2 })}
    ${crowd(ranked.filter((player) => !named.includes(player)))}
  </div>`;
}

/** @param {Scorer[]} players */
export function crowd(players) {
  if (!players.length) return nothing;
  return html`<ul class="crowd" .style=${`--faces: ${players.length}`} aria-hidden="true">
    ${players.map((player) => html`<li class=${moodOf(player, false) ?? ""}>${avatar(player)}</li>`)}
  </ul>`;
}

/** @param {Scorer} player @param {boolean} isLit @returns {"lit" | "out" | undefined} */
export function moodOf({ sitting_out, connected }, isLit) {
  if (sitting_out || !connected) return "out";
  return isLit ? "lit" : undefined;
}

/** A selector for where a player's winnings fly to. @param {string | null} player */
export function scoreOf(player) {
  return `.acuity [data-player="${player}"] .figure`;
}
