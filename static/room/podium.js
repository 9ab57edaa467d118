// After a game: how it came out, and what to do next.

import { titleOf } from "../games/catalog.js";
import { signed, t } from "../i18n.js";
import { joinedMarkup, markup, verbatim } from "../markup.js";
import { html, nothing } from "../vendor/lit-html.js";
import { cheerButtons } from "./cheers.js";
import { dealing } from "./dealing.js";
import { tonight } from "./night.js";
import { podiumSteps, winnerHeadline } from "./ranking.js";
import { waitingForHost } from "./succession.js";
import { CROWD } from "./widgets.js";

/**
 * @import { PlayerView } from "../wire.js"
 * @import { Play, Room } from "./room.js"
 */

const DEPARTURES = {
  left: t("podium-last-left"),
  removed: t("podium-last-removed"),
  abandoned: t("podium-last-abandoned"),
};

/** @param {Room} room @param {Play} play */
export function headline(room, play) {
  if (isCalledOff(room)) return t("podium-called-off");
  if (play.ending) return play.ending().headline;
  return room.view.players.length > 1
    ? winnerHeadline(room, room.view.players, "game")
    : t("podium-game-over");
}

/** @param {Room} room @param {Play} play */
export function podium(room, play) {
  const { view } = room;
  const hasHistory = (view.night?.standings ?? []).some(({ games }) => games > 1);
  const isCrowd = !isCalledOff(room) && !play.ending && view.players.length > CROWD;
  return html`
    <main class="gathering ${isCrowd ? "crowded" : ""}">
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
    abandoned_by && !hasOwnRow && markup("podium-abandoned", { ...room.person(abandoned_by) }),
    ...unranked.map(({ id, departure }) => {
      if (departure === "removed") return markup("podium-removed", { ...room.person(id) });
      return departure === "left" && markup("podium-left", { ...room.person(id) });
    }),
    absentees(view.absent ?? []),
  ];
  return html`${play.ending ? play.ending().body : ranking(room, play)}
    ${notes.filter(Boolean).map((note) => html`<small>${note}</small>`)}
    <a href="${site.base}/games/${game_id}">${t("podium-replay")}</a>`;
}

/** @param {string[]} names */
function absentees(names) {
  if (!names.length) return "";
  return markup("podium-absent", { names: joinedMarkup(names.map(verbatim)), n: names.length });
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
    ${view.unrated ? html`<small>${t("room-unrated", { reason: view.unrated.message })}</small>` : nothing}
    ${isShort ? html`<small>${t("podium-short", { percent: Math.round(100 * length) })}</small>` : nothing}
    ${isDamped ? html`<small>${t("podium-damped")}</small>` : nothing}`;
}

/** @param {Room} room @param {Play} play @param {PlayerView} player */
function standing({ site, view }, play, player) {
  const name = verbatim(player.name);
  const { rating } = player;
  let note;
  if (rating) {
    const change = rating.after - rating.before;
    note = markup("podium-rating", {
      rating: html`<span translate="no">${rating.after}</span>`,
      change: html`<span class=${change < 0 ? "loss" : "gain"} translate="no">${signed(change)}</span>`,
    });
  } else if (!view.unrated && !player.bot) {
    note = t("podium-too-fast");
  }
  return html`
    <li>
      <span class="medal rank-${player.rank}" translate="no">${player.rank}</span>
      <div>
        ${player.bot || !view.you ? name : html`<a href="${site.base}/players/${player.id}">${name}</a>`}
        <small>${player.departure ? DEPARTURES[player.departure] : play.rankNote?.(player)} ${note}</small>
      </div>
      <span class="figure" translate="no">${signed(player.score, "")}</span>
    </li>`;
}

/** @param {Room} room */
function whatNext(room) {
  const [following] = room.view.lineup;
  if (!room.isHost) {
    const words = following
      ? t("podium-next-up", { game: titleOf(following) })
      : markup("podium-stay", { name: room.name(room.view.host) });
    return waitingForHost(room, words);
  }
  return html`
    <div class="buttons">
      <button class="button ${following ? "" : "red"}" @click=${() => room.send({ type: "start" })}>${t("podium-again")}</button>
      <button class="button ${following ? "red" : ""}" @click=${() => room.send({ type: "open_lobby" })}>
        ${following ? t("podium-next", { game: titleOf(following) }) : t("podium-change")}
      </button>
    </div>`;
}
