// After a game: how it came out, and what to do next.

import { titleOf } from "../games/catalog.js";
import { html, nothing } from "../vendor/lit-html.js";
import { cheerButtons } from "./cheers.js";
import { dealing } from "./dealing.js";
import { tonight } from "./night.js";
import { podiumSteps, winnerHeadline } from "./ranking.js";
import { waitingForHost } from "./succession.js";
import { CROWD, signed } from "./widgets.js";

/**
 * @import { PlayerView } from "../wire.js"
 * @import { Play, Room } from "./room.js"
 */

const DEPARTURES = {
  left: "Left early, so ranks last.",
  removed: "Removed by the host, so ranks last.",
  abandoned: "Abandoned the game, so ranks last.",
};

/** @param {Room} room @param {Play} play */
export function headline(room, play) {
  if (isCalledOff(room)) return "Called off";
  if (play.ending) return play.ending().headline;
  return room.view.players.length > 1 ? winnerHeadline(room, room.view.players) : "Game over";
}

/** @param {Room} room @param {Play} play */
export function podium(room, play) {
  const { view } = room;
  const hasHistory = (view.night?.standings ?? []).some(({ games }) => games > 1);
  return html`
    <main class="gathering">
      <div class="scroll" tabindex="0">
        <section class="card result">
          <h2 class="winner">${headline(room, play)}</h2>
          ${isCalledOff(room) ? html`<small>${view.unrated?.message}</small>` : result(room, play)}
        </section>
        ${isCalledOff(room) ? nothing : play.epilogue?.()}
        ${hasHistory || room.isHost ? tonight(room) : nothing}
      </div>
      <footer>${view.players.length > 1 ? cheerButtons(room) : nothing} ${dealing(room) ?? whatNext(room)}</footer>
    </main>`;
}

/** @param {Room} room */
function isCalledOff({ view }) {
  return view.unrated?.reason === "called-off";
}

/** @param {Room} room @param {Play} play */
function result(room, play) {
  const { view, site } = room;
  const { abandoned_by, game_id } = view.summary ?? {};
  // A ranking says in its own rows who went. A game that ranks nobody has no such rows.
  const unranked = play.ending ? view.players : [];
  const hasOwnRow = !play.ending && view.players.some(({ departure }) => departure === "abandoned");
  const notes = [
    abandoned_by && !hasOwnRow && `${room.who(abandoned_by, "abandoned", "abandoned")} this game.`,
    ...unranked.map(({ id, departure }) => {
      if (departure === "removed") return `${room.who(id, "were", "was")} removed by the host.`;
      return departure === "left" && `${room.who(id, "left", "left")} early.`;
    }),
    absentees(view.absent ?? []),
  ];
  return html`${play.ending ? play.ending().body : ranking(room, play)}
    ${notes.filter(Boolean).map((note) => html`<small>${note}</small>`)}
    <a href="${site.base}/games/${game_id}">Every move, and the replay</a>`;
}

/** @param {string[]} names */
function absentees(names) {
  if (!names.length) return "";
  const list = new Intl.ListFormat("en")
    .formatToParts(names)
    .map(({ type, value }) => (type === "element" ? html`<bdi>${value}</bdi>` : value));
  const [was, has] = names.length === 1 ? ["was", "has"] : ["were", "have"];
  return html`${list} ${was} away for the whole game, and ${has} no result.`;
}

/** @param {Room} room @param {Play} play */
function ranking(room, play) {
  const { view } = room;
  const ranked = [...view.players].sort((a, b) => a.rank - b.rank);
  const length = view.summary?.length ?? 1;
  const isDamped = ranked.some(({ rating }) => rating && rating.weight < length - 1e-9);
  const isShort = !view.unrated && length < 1;
  return html`${ranked.length > 1 ? podiumSteps(ranked) : nothing}
    <ol class="standings ${ranked.length > CROWD ? "crowd" : ""}">${ranked.map((player) => standing(room, play, player))}</ol>
    ${view.unrated ? html`<small>Unrated. ${view.unrated.message}</small>` : nothing}
    ${isShort ? html`<small>This short game counts for ${Math.round(100 * length)}% of a full one.</small>` : nothing}
    ${isDamped ? html`<small>Beating the same opponent again today counts less.</small>` : nothing}`;
}

/** @param {Room} room @param {Play} play @param {PlayerView} player */
function standing({ site, view }, play, player) {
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
        <small>${player.departure ? DEPARTURES[player.departure] : play.rankNote?.(player)} ${note}</small>
      </div>
      <span class="figure">${signed(player.score, "")}</span>
    </li>`;
}

/** @param {Room} room */
function whatNext(room) {
  const [following] = room.view.lineup;
  if (!room.isHost) {
    const words = following
      ? `Next up: ${titleOf(following)}.`
      : `Stay here: ${room.nameOf(room.view.host)} picks the next game.`;
    return waitingForHost(room, words);
  }
  return html`
    <div class="buttons">
      <button class="button ${following ? "" : "red"}" @click=${() => room.send({ type: "start" })}>Play again</button>
      <button class="button ${following ? "red" : ""}" @click=${() => room.send({ type: "open_lobby" })}>
        ${following ? `Next: ${titleOf(following)}` : "Change game"}
      </button>
    </div>`;
}
