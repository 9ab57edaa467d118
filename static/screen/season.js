// A club's season on a big screen: the table before a night, that night's points, and the new order.

import { newsmakers, seasonHeadline, seasonMovement } from "../clubs/season.js";
import { SEASON_STEPS } from "../clubs/tonight.js";
import { signed, t } from "../i18n.js";
import { html } from "../vendor/lit-html.js";
import { leaderboard, shareOfBest } from "./leaderboard.js";
import { fly } from "./motion.js";
import { PAGE_MS, pageCount, pageSize } from "./paging.js";
import { timeline } from "./timeline.js";
import { headline } from "./widgets.js";

/**
 * @import { Season, SeasonRow } from "../clubs/season.js"
 * @import { Row } from "./leaderboard.js"
 * @import { Timeline } from "./timeline.js"
 * @typedef {keyof typeof BOARDS} Night which one has moved the table
 */

/** Tonight's has a room's whole screen. The last night's shares a club's with the way in. */
const BOARDS = { tonight: { perColumn: 6, columns: 2 }, last: { perColumn: 8, columns: 1 } };
const FLIGHTS_APART_MS = 40;

/** How long it takes to move and to show each page, and a while more.
 * @param {Season} season @param {Night} night */
export function seasonMs(season, night) {
  const pages = pageCount(listed(season, night).length, perPage(night));
  return SEASON_STEPS.moveAt + (1 + pages) * PAGE_MS;
}

/** @param {Season} season @param {Night} night */
export function seasonTable(season, night) {
  const line = timeline("season");
  const rows = listed(season, night);
  // Pages that turned meanwhile would take the movement with them.
  const firstPage = inOldOrder(rows).slice(0, pageSize(rows.length, perPage(night)));
  const share = shareOfBest(rows.map(({ points }) => points));
  const hasMoved = line.hasReached(SEASON_STEPS.moveAt);
  const words = line.hasReached(SEASON_STEPS.pointsAt)
    ? t("season-points", { night })
    : t("season-before", { night });
  return html`<div class="season-table ${hasMoved ? "moved" : ""}">
    ${hasMoved ? headline(seasonHeadline(season), newsmakers(season)) : headline(words)}
    ${leaderboard("season", hasMoved ? after(rows, share) : before(firstPage, share, line), BOARDS[night])}
  </div>`;
}

/** @param {Night} night */
function perPage(night) {
  return BOARDS[night].perColumn * BOARDS[night].columns;
}

/** A page of leaders, before and after, and everyone who played.
 * @param {Season} season @param {Night} night */
function listed({ rows }, night) {
  const leaders = perPage(night);
  const ledBefore = inOldOrder(rows).slice(0, leaders);
  return rows.filter((row, index) => index < leaders || row.played || ledBefore.includes(row));
}

/** Newcomers come last and by name, which gives nothing away. @param {SeasonRow[]} rows */
function inOldOrder(rows) {
  const place = (/** @type {SeasonRow} */ { was }) => was?.rank ?? rows.length + 1;
  return [...rows].sort((a, b) => place(a) - place(b) || a.name.localeCompare(b.name));
}

/** @param {SeasonRow[]} rows @param {(points: number) => number} share @param {Timeline} line
 * @returns {Row[]} */
function before(rows, share, line) {
  if (line.hasJustReached(SEASON_STEPS.flyAt)) rows.forEach(flyPoints);
  const hasPoints = line.hasReached(SEASON_STEPS.pointsAt);
  const hasLanded = line.hasReached(SEASON_STEPS.landAt);
  return rows.map((row) => {
    const earlier = row.was?.points ?? 0;
    const points = hasLanded ? row.points : earlier;
    const gain = html`<b class="gained" translate="no" dir="ltr">${signed(row.points - earlier)}</b>`;
    const note = hasPoints && row.played && gain;
    return { player: row, rank: row.was?.rank ?? "–", figure: points, filled: share(points), note };
  });
}

/** @param {SeasonRow} row @param {number} index */
function flyPoints({ id }, index) {
  const own = `.season-table [data-player="${id}"]`;
  fly(`${own} .gained`, `${own} .figure`, index * FLIGHTS_APART_MS);
}

/** @param {SeasonRow[]} rows @param {(points: number) => number} share @returns {Row[]} */
function after(rows, share) {
  return rows.map((row) => ({
    player: row,
    rank: row.rank,
    figure: row.points,
    filled: share(row.points),
    note: seasonMovement(row),
    mood: row.is_news ? "lit" : undefined,
  }));
}
