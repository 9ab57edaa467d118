// The magazines that a lobby can offer.

/** @import { Table } from "../../room/table.js" */

/** @type {Map<string, string>} */
const titles = new Map();
/** @type {Set<string>} */
const asked = new Set();

/** The host's magazines and the ready-made ones; for anyone else, just the chosen one.
 * @param {Table<any>} table @returns {[string, string][]} */
export function magazineOptions(table) {
  const chosen = table.settings.magazine;
  if (table.isHost) learn(table, "");
  if (chosen && !titles.has(chosen)) learn(table, `/${chosen}`);
  return [...(chosen && !titles.has(chosen) ? [[chosen, "A stored magazine"]] : []), ...titles].map(
    ([id, title]) => [id, title],
  );
}

/** @param {Table<any>} table @param {string} path */
async function learn(table, path) {
  if (asked.has(path)) return;
  asked.add(path);
  const response = await fetch(`${table.site.base}/api/v1/magazines${path}`).catch(() => null);
  if (!response) asked.delete(path); // The line is down, so the next view tries again.
  if (!response?.ok) return;
  const body = await response.json();
  for (const { id, title, grids } of body.magazines ?? [body])
    titles.set(id, `${title} (${grids.length})`);
  table.redraw();
}
