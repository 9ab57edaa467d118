// After a game: how it came out, and what to do next.

import { avatar } from "../../avatar.js";
import { titleOf } from "../../games/catalog.js";
import { signed, t } from "../../i18n.js";
import { joinedMarkup, markup, verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { cheerButtons } from "../chat/cheers.js";
import { ratingOf } from "../club.js";
import { waitingForHost } from "../host/succession.js";
import { hostless } from "../hostless.js";
import { dealing } from "../lobby/dealing.js";
import { endNightButton, tonight } from "./night.js";
import { rankChange } from "./rank-change.js";
import { ownPlace, podiumSteps, standingsList, winnerHeadline } from "./ranking.js";
import { waysOn } from "./ways-on.js";

/**
 * @import { PlayerView } from "../../wire.js"
 * @import { Play, Room } from "../room.js"
 */

const DEPARTURES = {
  left: t("podium-last-left"),
  removed: t("podium-last-removed"),
  abandoned: t("podium-last-abandoned"),
};

/** @param {Room} room @param {Play} play */
export function headline(room, play) {
  if (room.view.is_practice) return t("practice-over");
  if (isCalledOff(room)) return t("podium-called-off");
  if (play.ending) return play.ending().headline;
  return room.view.players.length > 1 && !isDare(room)
    ? winnerHeadline(room, room.view.players, "game")
    : t("podium-game-over");
}

/** @param {Room} room @param {Play} play */
export function podium(room, play) {
  const { view } = room;
  const hasHistory = !hostless && view.night?.standings.some(({ games }) => games > 1);
  const outcome = hostless?.outcome?.(room, play);
  const isAboutTime = view.policy?.kind === "ghosts" && !play.ending && !isCalledOff(room);
  return html`
    <main class="gathering">
      <div class="scroll" role="group" tabindex="0">
        ${isAboutTime ? outcome : nothing}
        <section class="card result">
          <h2 class="winner">${isAboutTime ? t("podium-on-points") : headline(room, play)}</h2>
          ${view.is_practice ? practiceScores(room) : result(room, play)}
        </section>
        ${isAboutTime ? nothing : outcome}
        ${isCalledOff(room) || !view.has_begun ? nothing : play.epilogue?.()}
        ${hasHistory || room.isHost ? tonight(room, room.isHost && !mayBeTheEnd(room)) : nothing}
      </div>
      <footer>${view.players.length > 1 ? cheerButtons(room) : nothing} ${dealing(room) ?? whatNext(room, play)}</footer>
    </main>`;
}

/** Friends who play together have the next game to think of, so what one does alone is folded away.
 * @param {Room} room */
function isGameNight(room) {
  return !hostless && room.hasCompany;
}

/** With several games played and none lined up, a host should not have to look for the way to the
 * night's podium. @param {Room} room */
function mayBeTheEnd({ view: { night, lineup, is_practice } }) {
  return !!night?.standings.length && night.games > 1 && !lineup.length && !is_practice;
}

/** The time settles a dare, and the points may have gone the other way. @param {Room} room */
function isDare({ view }) {
  return !!view.policy?.details.dare;
}

/** @param {Room} room */
function isCalledOff({ view }) {
  return view.unrated?.reason === "called-off";
}

/** Nobody is ranked, so there are no medals. @param {Room} room */
function practiceScores(room) {
  const { view } = room;
  const players = view.has_begun ? [...view.players].sort((a, b) => b.score - a.score) : [];
  /** @param {PlayerView} player */
  const cells = (player) =>
    html`${avatar(player)}<div>${verbatim(player.name)}</div>${score(player)}`;
  return html`<p class="status">${t("practice-uncounted")}</p>
    ${standingsList(room, players, (player) => player.score, cells)}`;
}

/** @param {PlayerView} player */
function score(player) {
  return html`<span class="figure" translate="no">${signed(player.score, "")}</span>`;
}

/** @param {Room} room @param {Play} play */
function result(room, play) {
  const { view, site } = room;
  if (isCalledOff(room)) return html`<small>${view.unrated?.message}</small>`;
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
  const ways = waysOn(room, play);
  return html`${play.ending ? play.ending().body : ranking(room, play)}
    ${notes.filter(Boolean).map((note) => html`<small>${note}</small>`)}
    <div class="ways-on">
      <a href="${site.base}/games/${game_id}">${t("podium-replay")}</a>${isGameNight(room) ? nothing : ways}
    </div>
    ${foldedAway(isGameNight(room) ? ways : [], play.ending ? "" : aboutRatings(room))}`;
}

/** @param {unknown[]} ways @param {string} ratings */
function foldedAway(ways, ratings) {
  if (!ways.length && !ratings) return nothing;
  return html`<details>
    <summary>${ways.length ? t("podium-more") : t("podium-about-ratings")}</summary>
    <div class="ways-on">${ways}</div>
    ${ratings ? html`<small>${ratings}</small>` : nothing}
  </details>`;
}

/** Why the ratings moved less than usual, or not at all, for whoever wants to know.
 * @param {Room} room */
function aboutRatings(room) {
  const { view } = room;
  const length = view.summary?.length ?? 1;
  const isDamped = view.players.some(
    (one) => (ratingOf(room, one)?.weight ?? length) < length - 1e-9,
  );
  const notes = [
    view.unrated && t("room-unrated", { reason: view.unrated.message }),
    !view.unrated && length < 1 && t("podium-short", { percent: Math.round(100 * length) }),
    isDamped && t("podium-damped"),
  ];
  return notes.filter(Boolean).join(" ");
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
  const list = standingsList(
    room,
    ranked,
    ({ rank }) => rank,
    (player) => standing(room, play, player),
  );
  // Against ghosts, the runs side by side are the news, and steps would push them out of sight.
  const hasSteps = ranked.length > 1 && !ranked.some(({ ghost }) => ghost);
  return html`${hasSteps ? podiumSteps(ranked) : nothing} ${ownPlace(room, ranked)}
    ${list} ${rankChange(room)}`;
}

/** @param {Room} room @param {Play} play @param {PlayerView} player */
function standing(room, play, player) {
  const { site, view } = room;
  const name = verbatim(player.name);
  const rating = ratingOf(room, player);
  // A player's own page has their real name, which a made-up one is there to hide.
  const isLinked = !player.bot && !player.ghost && view.you && !view.options.generated_names;
  let note;
  if (rating) {
    const change = rating.after - rating.before;
    note = markup("podium-rating", {
      isClub: !player.rating,
      rating: html`<span translate="no">${rating.after}</span>`,
      change: html`<span class=${change < 0 ? "loss" : "gain"} translate="no">${signed(change)}</span>`,
    });
  } else if (view.audience === "public" && !view.unrated && !player.bot) {
    note = t("podium-too-fast");
  }
  return html`
    <span class="medal rank-${player.rank}" translate="no">${player.rank}</span>
    ${avatar(player)}
    <div>
      ${isLinked ? html`<a href="${site.base}/players/${player.id}">${name}</a>` : name}
      <small>${player.departure ? DEPARTURES[player.departure] : play.rankNote?.(player)} ${note}</small>
    </div>
    ${score(player)}`;
}

/** @param {Room} room @param {Play} play */
function whatNext(room, play) {
  if (hostless) return hostless.whatNext(room, play);
  if (room.view.is_practice) return afterPractice(room);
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
      ${mayBeTheEnd(room) ? endNightButton(room, "yellow") : nothing}
    </div>`;
}

/** @param {Room} room */
function afterPractice(room) {
  if (!room.isHost)
    return waitingForHost(room, markup("practice-waiting", { name: room.name(room.view.host) }));
  return html`
    <div class="buttons">
      <button class="button" @click=${() => room.send({ type: "open_lobby" })}>${t("practice-lobby")}</button>
      <button class="button red" @click=${() => room.send({ type: "start" })}>${t("practice-real")}</button>
    </div>`;
}
