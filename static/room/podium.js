// After a game: the final ranking, and what to do next.

import { html, nothing } from "../vendor/lit-html.js";
import { signed } from "./pieces.js";

/** @import { AnyView, Play, Player, Table } from "./table.js" */

const STEP_PAINTS = ["yellow", "blue", "red"];

/** @param {Table<AnyView>} table */
export function verdict(table) {
  const winners = table.view.players.filter(({ rank }) => rank === 1);
  if (winners.length === 1) return `${table.who(winners[0].id, "win", "wins")}!`;
  return winners.length === 2
    ? `${table.nameOf(winners[0].id)} and ${table.nameOf(winners[1].id)} tie!`
    : `A ${winners.length}-way tie!`;
}

/** @param {Table<AnyView>} table @param {Play} play */
export function podium(table, play) {
  const { view, site } = table;
  const ranked = [...view.players].sort((a, b) => a.rank - b.rank);
  return html`
    <main class="gathering">
      <div class="scroll" tabindex="0">
        <section class="card">
          <h2 class="winner">${verdict(table)}</h2>
          <ol class="podium" aria-hidden="true">
            ${ranked.slice(0, 3).map(
              ({ name, rank }) => html`
                <li><bdi>${name}</bdi><span class="step ${STEP_PAINTS[rank - 1]}">${rank}</span></li>`,
            )}
          </ol>
          <ol class="standings">${ranked.map((player) => standing(table, player))}</ol>
          <small>
            ${view.unrated ? `Unrated. ${view.unrated.message}` : nothing}
            <a href="${site.base}/rankings/${view.game}">See the rankings</a>
          </small>
        </section>
        ${play.epilogue?.()}
      </div>
      <footer>${whatNext(table)}</footer>
    </main>`;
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
        ${player.bot ? name : html`<a href="${site.base}/players/${player.id}">${name}</a>`}
        <small>${player.left ? "Left early. " : nothing}${note}</small>
      </div>
      <span class="figure">${signed(player.score, "")}</span>
    </li>`;
}

/** @param {Table<AnyView>} table */
function whatNext(table) {
  if (!table.isHost) {
    return html`<p class="status">Stay here: ${table.nameOf(table.view.host)} picks the next game.</p>`;
  }
  return html`
    <div class="buttons">
      <button class="button" @click=${() => table.send({ type: "open_lobby" })}>Change game</button>
      <button class="button red" @click=${() => table.send({ type: "start" })}>Play again</button>
    </div>`;
}
