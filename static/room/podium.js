// After a game: how it came out, and what to do next.

import { titleOf } from "../games/catalog.js";
import { html, nothing } from "../vendor/lit-html.js";
import { cheerButtons } from "./cheers.js";
import { tonight } from "./night.js";
import { CROWD, signed } from "./pieces.js";
import { steps, verdict } from "./ranking.js";

/** @import { AnyView, Play, Player, Table } from "./table.js" */

/** @param {Table<AnyView>} table @param {Play} play */
export function headline(table, play) {
  return play.ending?.().headline ?? verdict(table, table.view.players);
}

/** @param {Table<AnyView>} table @param {Play} play */
export function podium(table, play) {
  const { view, site } = table;
  const hasHistory = (view.night?.standings ?? []).some(({ games }) => games > 1);
  return html`
    <main class="gathering">
      <div class="scroll" tabindex="0">
        <section class="card result">
          <h2 class="winner">${headline(table, play)}</h2>
          ${play.ending ? play.ending().body : ranking(table)}
          <a href="${site.base}/games/${view.summary?.game_id}">Every move, and the replay</a>
        </section>
        ${play.epilogue?.()} ${hasHistory || table.isHost ? tonight(table) : nothing}
      </div>
      <footer>${view.players.length > 1 ? cheerButtons(table) : nothing} ${whatNext(table)}</footer>
    </main>`;
}

/** @param {Table<AnyView>} table */
function ranking(table) {
  const { view } = table;
  const ranked = [...view.players].sort((a, b) => a.rank - b.rank);
  const isDamped = ranked.some(({ rating }) => rating && rating.weight < 1);
  return html`${steps(ranked)}
    <ol class="standings ${ranked.length > CROWD ? "crowd" : ""}">${ranked.map((player) => standing(table, player))}</ol>
    ${view.unrated ? html`<small>Unrated. ${view.unrated.message}</small>` : nothing}
    ${isDamped ? html`<small>Beating the same opponent again today counts less.</small>` : nothing}`;
}

/** @param {Table<AnyView>} table @param {Player} player */
function standing({ site, view }, player) {
  const name = html`<bdi>${player.name}</bdi>`;
  const { rating } = player;
  const change = rating ? rating.after - rating.before : 0;
  let note;
  if (rating) {
    note = html`Rating ${rating.after} <span class=${change < 0 ? "loss" : "gain"}>${signed(change)}</span>`;
  } else if (!view.unrated && !player.bot) {
    note = "Unrated: faster than a person can play";
  }
  return html`
    <li>
      <span class="medal rank-${player.rank}">${player.rank}</span>
      <div>
        ${player.bot || !view.you ? name : html`<a href="${site.base}/players/${player.id}">${name}</a>`}
        <small>${player.left ? "Left early. " : nothing}${note}</small>
      </div>
      <span class="figure">${signed(player.score, "")}</span>
    </li>`;
}

/** @param {Table<AnyView>} table */
function whatNext(table) {
  const [following] = table.view.lineup;
  if (!table.isHost) {
    const words = following
      ? `Next up: ${titleOf(following)}.`
      : `Stay here: ${table.nameOf(table.view.host)} picks the next game.`;
    return html`<p class="status">${words}</p>`;
  }
  return html`
    <div class="buttons wary">
      <button class="button ${following ? "" : "red"}" @click=${() => table.send({ type: "start" })}>Play again</button>
      <button class="button ${following ? "red" : ""}" @click=${() => table.send({ type: "open_lobby" })}>
        ${following ? `Next: ${titleOf(following)}` : "Change game"}
      </button>
    </div>`;
}
