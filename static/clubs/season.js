// A season's table as one night has moved it, for phones and big screens alike.

import { t } from "../i18n.js";
import { markup, verbatim } from "../markup.js";
import { movement } from "../room/endings/night-movement.js";

/**
 * @typedef {{id: string, name: string, color: string, emblem: string}} Face
 * @typedef {{rank: number, points: number}} Place
 * @typedef {{was: Place | null, played: boolean, is_own: boolean, is_news: boolean}} Moved
 * @typedef {Face & Place & Moved} SeasonRow
 *
 * @typedef {object} Season what server/clubs/show/season.py sends
 * @property {string} title
 * @property {SeasonRow[]} rows best first
 * @property {string} news the kind of headline
 */

/** Whom the headline is about. @param {Season} season */
export function newsmakers({ rows }) {
  return rows.filter(({ is_news }) => is_news);
}

/** @param {Season} season */
export function seasonHeadline(season) {
  const people = newsmakers(season);
  const [{ rank, was }] = people;
  const [name, other] = people.map((one) => verbatim(one.name));
  const [n, isTitle] = [people.length, season.news === "title"];
  if (n > 2) return isTitle ? t("season-many-champions", { n }) : t("season-many-level", { n });
  if (other && isTitle) return markup("season-two-champions", { name, other });
  if (other) return markup("season-two-level", { name, other });
  if (season.news === "climb")
    return markup("season-climb", { name, n: (was?.rank ?? rank) - rank });
  return markup("season-news", { name, news: season.news });
}

/** Such as "+67 ▲2". @param {SeasonRow} row */
export function seasonMovement(row) {
  return movement(row, row.was ?? undefined);
}
