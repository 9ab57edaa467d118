// What a club's big screen has to say, one thing at a time.

import { t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { awardCard } from "../../screen/award-card.js";
import { leaderboard } from "../../screen/leaderboard.js";
import { PAGE_MS, pageCount, paged } from "../../screen/paging.js";
import { podiumStep } from "../../screen/podium.js";
import { seasonMs, seasonTable } from "../../screen/season.js";
import { headline } from "../../screen/widgets.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { plaque } from "./plaque.js";
import { race } from "./race.js";

/**
 * @import { AwardView } from "../../wire.js"
 * @import { Face, Place, Season } from "../season.js"
 * @import { Plaque } from "./plaque.js"
 * @import { Race } from "./race.js"
 *
 * @typedef {{podium: (Face & Place)[], awards: AwardView[]}} LastNight
 * @typedef {{title: string, rows: (Face & Place)[]}} Ladder whose points are ratings
 *
 * @typedef {object} ClubShow what server/clubs/show/scenes.py sends
 * @property {Season | null} season
 * @property {Race | null} race
 * @property {LastNight | null} last_night
 * @property {Ladder[]} ladders
 * @property {Plaque[]} records
 * @property {Plaque[]} champions
 *
 * @typedef {{label: string, ms: number, draw: () => unknown}} ClubScene
 */

const SCENE_MS = 2 * PAGE_MS;
const CARDS_A_PAGE = 4;
const LADDER = { perColumn: 8 };

/** Only those that have something to say. @param {ClubShow} club @returns {ClubScene[]} */
export function scenesOf({ season, race: chart, last_night: night, ladders, records, champions }) {
  /** @type {(ClubScene | null)[]} */
  const all = [
    season && {
      label: t("club-screen-season"),
      ms: seasonMs(season, "last"),
      draw: () => seasonTable(season, "last"),
    },
    chart && scene(t("club-screen-race"), () => race(chart)),
    night?.podium.length ? scene(t("club-screen-last-night"), () => podium(night)) : null,
    cards(
      t("club-screen-awards"),
      t("club-screen-awards-headline"),
      night?.awards ?? [],
      awardCard,
    ),
    ...ladders.map((one) => scene(one.title, () => ladder(one))),
    cards(t("club-screen-records"), t("club-screen-records-headline"), records, plaque),
    cards(t("club-screen-champions"), t("club-screen-champions-headline"), champions, plaque),
  ];
  const scenes = all.flatMap((one) => one ?? []);
  return scenes.length ? scenes : [scene("", welcome)];
}

/** @param {string} label @param {() => unknown} draw @returns {ClubScene} */
function scene(label, draw) {
  return { label, ms: SCENE_MS, draw };
}

function welcome() {
  return html`<div class="interlude">
    <h2>${t("club-screen-empty")}</h2><p>${t("club-screen-empty-note")}</p>
  </div>`;
}

/** @param {LastNight} night */
function podium({ podium: rows }) {
  const steps = [1, 2, 3].map((place) => rows.filter(({ rank }) => rank === place));
  const [winners] = steps;
  const [name, other] = winners.map((one) => verbatim(one.name));
  const words =
    winners.length === 2
      ? markup("club-screen-two-won", { name, other })
      : markup("club-screen-won", { name, n: winners.length });
  return html`<div class="finale">
    ${headline(words)}
    <ol class="steps">${steps.map((people) => (people.length ? podiumStep(people, true) : nothing))}</ol>
  </div>`;
}

/** @param {Ladder} ladder */
function ladder({ title, rows }) {
  const leaders = rows.filter(({ rank }) => rank === 1);
  const words = markup("club-screen-tops", {
    name: verbatim(rows[0].name),
    n: leaders.length,
    game: title,
  });
  const [best, least] = [rows[0].points, rows[rows.length - 1].points];
  // Ratings are all far from zero, so bars from there would look alike.
  const filled = (/** @type {number} */ rating) =>
    1 - (0.7 * (best - rating)) / (best - least || 1);
  const lines = rows.map((row) => ({
    player: row,
    rank: row.rank,
    figure: row.points,
    filled: filled(row.points),
  }));
  return html`<div class="finale">${headline(words, leaders)}${leaderboard(title, lines, LADDER)}</div>`;
}

/** @template T @param {string} label @param {string} words @param {T[]} all
 * @param {(one: T) => unknown} card @returns {ClubScene | null} */
function cards(label, words, all, card) {
  const draw = () => {
    const { items, size, dots } = paged(label, all, CARDS_A_PAGE);
    return html`<div class="finale">
      ${headline(words)}<ul class="awards several of-${size}">${items.map(card)}</ul>${dots}
    </div>`;
  };
  const ms = Math.max(SCENE_MS, pageCount(all.length, CARDS_A_PAGE) * PAGE_MS);
  return all.length ? { label, ms, draw } : null;
}
