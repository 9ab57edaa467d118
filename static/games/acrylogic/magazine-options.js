// The magazines that a lobby can offer.

import { language, t } from "../../i18n.js";

/** @import { Field, Room } from "../../room/room.js" */

/** @type {Map<string, string>} */
const titles = new Map();
/** @type {Set<string>} */
const asked = new Set();

/** The host's magazines and the ready-made ones; for anyone else, just the chosen one.
 * @param {Room} room @returns {Field["options"]} */
export function magazineOptions(room) {
  const chosen = room.settings.magazine;
  if (room.isHost) fetchTitles(room, "");
  if (chosen && !titles.has(chosen)) fetchTitles(room, `/${chosen}`);
  /** @type {Field["options"]} */
  const known = [...titles].map(([id, title]) => [id, title, true]);
  return chosen && !titles.has(chosen) ? [[chosen, t("paint-stored-magazine")], ...known] : known;
}

/** @param {Room} room @param {string} path */
async function fetchTitles(room, path) {
  if (asked.has(path)) return;
  asked.add(path);
  const address = `${room.site.base}/api/v1/magazines${path}?language=${language()}`;
  const response = await fetch(address).catch(() => null);
  if (!response) asked.delete(path); // The connection is down, so the next view tries again.
  if (!response?.ok) return;
  const body = await response.json();
  for (const { id, title, grids } of body.magazines ?? [body])
    titles.set(id, `${title} (${grids.length})`);
  room.redraw();
}
