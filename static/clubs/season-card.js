// The season's table on a member's phone. It is loaded only once the night is over.

import { avatar } from "../avatar.js";
import { t } from "../i18n.js";
import { verbatim } from "../markup.js";
import { runningOrder } from "../room/endings/ceremony.js";
import { shortlist } from "../room/page/shortlist.js";
import { html, nothing } from "../vendor/lit-html.js";
import { seasonHeadline, seasonMovement } from "./season.js";
import { SEASON_STEPS, seasonTonight } from "./tonight.js";

/**
 * @import { Room } from "../room/room.js"
 * @import { SeasonRow } from "./season.js"
 */

let alarm = 0;

/** It comes up as the big screen's rows change places.
 * @param {Room} room @param {number} elapsed since the big screen began the night's end */
export function seasonCard(room, elapsed) {
  const { season, is_member } = seasonTonight.latest(room) ?? {};
  const { night, club } = room.view;
  if (!season || !is_member || !night) return nothing;
  const wait = runningOrder(night).endsAt + SEASON_STEPS.moveAt - elapsed;
  clearTimeout(alarm);
  if (wait > 0) {
    alarm = setTimeout(room.redraw, wait + 1);
    return nothing;
  }
  const own = season.rows.find(({ is_own }) => is_own);
  const { leaders, neighbors } = shortlist(season.rows, own, ({ rank }) => rank);
  return html`<section class="card season">
    <small>${verbatim(season.title)}</small>
    <h2>${seasonHeadline(season)}</h2>
    <ol class="standings">${leaders.map(line)}</ol>
    ${neighbors.length ? html`<ol class="standings neighbors">${neighbors.map(line)}</ol>` : nothing}
    <a href="${room.site.base}/clubs/${club?.id}">${t("season-club-page")}</a>
  </section>`;
}

/** A TV that has only the room's code is nobody's, so a member must say that it may know.
 * @param {Room} room */
export function bigScreenOffer(room) {
  const { has_big_screen, options } = room.view;
  if (!room.isHost || !has_big_screen || !seasonTonight.latest(room)?.is_member) return nothing;
  const isShown = options.show_season;
  const toggle = () => room.send({ type: "set_options", show_season: !isShown });
  return html`<section class="card">
    <button class="button ${isShown ? "" : "yellow"}" @click=${toggle}>${isShown ? t("season-hide") : t("season-show")}</button>
    <small>${isShown ? t("season-shown-note") : t("season-show-note")}</small>
  </section>`;
}

/** @param {SeasonRow} row */
function line(row) {
  return html`<li aria-current=${row.is_own ? "true" : nothing}>
    <span class="medal rank-${row.rank}" translate="no">${row.rank}</span>
    ${avatar(row)}
    <div>${verbatim(row.name)}${seasonMovement(row)}</div>
    <span class="figure" translate="no">${row.points}</span>
  </li>`;
}
