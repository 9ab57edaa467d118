// How a tile of a sprint went, as a phone tells it: my own result, and who was fastest.

import { avatar } from "../../avatar.js";
import { ordinal, signed, t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { drawTile } from "./board.js";
import { closeRace, duration, finders, inSeconds, isAlone } from "./sprint-finds.js";

/**
 * @import { Words } from "../../markup.js"
 * @import { Room } from "../../room/room.js"
 * @import { FindView, HuntView, SprintView } from "../../wire.js"
 */

/** As many as fit under the board. The last is the viewer's, if they came later than that. */
const MOST_ROWS = 4;

/** @param {Room<SprintView>} room @param {FindView} find the viewer's own */
export function findInWords({ view, me }, { points, took_ms }) {
  return isAlone(view)
    ? t("sprint-found-in", { seconds: inSeconds(took_ms) })
    : t("sprint-you-found", { place: ordinal(me?.order ?? 1), n: points });
}

/** For a screen reader, which cannot see the pins on the board.
 * @param {Room<SprintView>} room @param {HuntView} hunt @returns {Words} */
export function huntInWords(room, hunt) {
  const [fastest] = hunt.finds;
  const rivals =
    fastest && !isAlone(room.view)
      ? markup("sprint-fastest", { ...room.person(fastest.player) })
      : "";
  return [ownResult(room, hunt), " ", aside(room, hunt), " ", rivals];
}

/** @param {Room<SprintView>} room @param {HuntView} hunt @param {unknown} fuse */
export function huntSummary(room, hunt, fuse) {
  const { view } = room;
  const all = isAlone(view) ? [] : finders(view);
  const later = all.slice(MOST_ROWS).filter(({ id }) => id === view.you);
  const listed = [...all.slice(0, MOST_ROWS - later.length), ...later];
  const took = new Map(hunt.finds.map(({ player, took_ms }) => [player, took_ms]));
  const rows = listed.map(
    (player) => html`<li aria-current=${player.id === view.you ? "true" : nothing}>
      <span class="figure" translate="no">${player.order}</span>
      ${avatar(player)}${verbatim(player.name)}
      <small>${t("sprint-seconds", { seconds: inSeconds(took.get(player.id) ?? 0) })}</small>
      <span class="figure" translate="no" dir="ltr">${signed(player.points)}</span>
    </li>`,
  );
  return html`<div class="hunt sprint-summary ${rows.length ? "" : "brief"}">
    ${drawTile(hunt.tile)}
    <p>${ownResult(room, hunt)} <small>${aside(room, hunt)}</small></p>
    ${rows.length ? html`<ol aria-label=${t("sprint-finders")}>${rows}</ol>` : nothing} ${fuse}
  </div>`;
}

/** @param {Room<SprintView>} room @param {HuntView} hunt */
function ownResult(room, { finds, passed }) {
  const { view, me } = room;
  const own = finds.find(({ player }) => player === view.you);
  if (own) return findInWords(room, own);
  if (!finds.length) return t("sprint-here-it-is");
  if (!me) return t("sprint-tile-over");
  return passed.includes(me.id) ? t("sprint-you-passed") : t("sprint-not-this-time");
}

/** The total time alone, or else a close race that the viewer just lost, or how many found it.
 * @param {Room<SprintView>} room @param {HuntView} hunt @returns {Words} */
function aside(room, { finds }) {
  const { view } = room;
  if (isAlone(view)) {
    const time = duration(view.players[0].total_ms);
    return finds.length
      ? markup("sprint-so-far", { time })
      : markup("sprint-unfound-so-far", { seconds: view.settings.tile_s, time });
  }
  const own = finds.findIndex(({ player }) => player === view.you);
  const race = own > 0 ? closeRace(finds[own - 1], finds[own]) : null;
  if (race) return markup("sprint-just-ahead", { name: room.name(finds[own - 1].player), ...race });
  return t("sprint-how-many", { n: finds.length });
}
