// A game's standings in a phone's review, with how this grid has moved them.

import { avatar } from "../../avatar.js";
import { signed, t } from "../../i18n.js";
import { verbatim } from "../../markup.js";
import { movement } from "../../room/endings/night-movement.js";
import { shortlist } from "../../room/page/shortlist.js";
import { icon } from "../../room/page/widgets.js";
import { html, nothing } from "../../vendor/lit-html.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { ReviewView, SpeedPaintingPlayer, SpeedPaintingView } from "../../wire.js"
 */

/** Each row starts where it stood before this grid, with its old score, and review.css moves it.
 * @param {Room<SpeedPaintingView>} room @param {ReviewView} review */
export function standings({ view }, { verdicts }) {
  const entries = view.players.map((player) => {
    const verdict = verdicts.find((one) => one.player === player.id);
    const earned = verdict ? verdict.points - verdict.penalty : 0;
    return { player, now: player.score, was: player.score - earned };
  });
  /** @typedef {(typeof entries)[number]} Entry */
  /** @param {Entry} entry @param {"now" | "was"} when */
  const merit = (entry, when) => (entry.player.left ? Number.MIN_SAFE_INTEGER : entry[when]);
  /** @param {Entry} entry @param {"now" | "was"} when */
  const rank = (entry, when) =>
    1 + entries.filter((other) => merit(other, when) > merit(entry, when)).length;
  /** @param {Entry[]} some @param {"now" | "was"} when */
  const inOrder = (some, when) =>
    entries.filter((one) => some.includes(one)).sort((a, b) => merit(b, when) - merit(a, when));

  const own = entries.find(({ player }) => player.id === view.you);
  const { leaders, neighbors } = shortlist(inOrder(entries, "now"), own, ({ now }) => now);
  const rows = [...leaders, ...neighbors];
  const before = inOrder(rows, "was");
  return html`<ol class="round-standings" aria-label=${t("review-standings")}>
    ${rows.map((entry, index) => {
      const { player, now, was } = entry;
      // Before the first grid all are level, and nobody can be said to have fallen.
      const rankBefore = rank(entry, view.round > 1 ? "was" : "now");
      return html`<li class=${entry === own ? "you" : ""} .style=${`--from: ${before.indexOf(entry) - index}`}>
        <span class="place" translate="no">${rank(entry, "now")}</span>
        ${avatar(player)}${verbatim(player.name)}
        <small>${player.ready && !player.ghost ? html`${icon("check")}${t("speed-tag-ready")}` : whereabouts(player)}</small>
        ${movement({ rank: rank(entry, "now"), points: now }, { rank: rankBefore, points: was })}
        <span class="figure" translate="no"><span class="was" aria-hidden="true">${signed(was, "")}</span><span class="now">${signed(now, "")}</span></span>
      </li>`;
    })}
  </ol>`;
}

/** @param {SpeedPaintingPlayer} player */
function whereabouts({ left, connected }) {
  if (left) return t("room-tag-left");
  return connected ? nothing : t("room-tag-away");
}
