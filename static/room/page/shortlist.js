// Who is listed on a phone in a big room: the leaders, and the player between their neighbors.

/** A list this short is shown whole, since a button for the rest would save hardly a row. */
const MOST_IN_FULL = 8;
const LEADERS = 3;
const NEIGHBORS = 3;

/**
 * A shortlist is always as long, so that nothing moves as the player climbs or falls. They go first
 * among their equals, which makes the row above theirs someone who is really ahead.
 * @template T
 * @param {T[]} ranked best first
 * @param {T | undefined} own the viewer's row, which a watcher lacks
 * @param {(row: T) => unknown} standing what rows that tie have in common, such as a rank
 * @returns {{leaders: T[], neighbors: T[]}} with `neighbors` only if rows are left out above them
 */
export function shortlist(ranked, own, standing) {
  if (ranked.length <= MOST_IN_FULL) return { leaders: ranked, neighbors: [] };
  const rows = ranked.filter((row) => row !== own);
  const place = own ? ranked.findIndex((row) => standing(row) === standing(own)) : 0;
  if (own) rows.splice(place, 0, own);
  const from = Math.min(place - 1, rows.length - NEIGHBORS);
  if (from <= LEADERS) return { leaders: rows.slice(0, LEADERS + NEIGHBORS), neighbors: [] };
  return { leaders: rows.slice(0, LEADERS), neighbors: rows.slice(from, from + NEIGHBORS) };
}
