// The game's standings during a review. A grid's points count only once it has been checked.

import { signed, t } from "../../../i18n.js";
import { icon } from "../../../room/page/widgets.js";
import { leaderboard, shareOfBest } from "../../../screen/leaderboard.js";
import { html, nothing } from "../../../vendor/lit-html.js";

/**
 * @import { Row } from "../../../screen/leaderboard.js"
 * @import { ReviewView, SpeedPaintingView, VerdictView } from "../../../wire.js"
 */

const MOST_ROWS = 8;
/** When not all have room anyway, fewer and larger rows are easier to follow. */
const LEADERS = 6;

/** While grids are being checked it keeps to the leaders and whoever's grid is up. After that it
 * turns its pages, and says who is ready.
 * @param {SpeedPaintingView} view @param {ReviewView} review
 * @param {{unscored: VerdictView[], inFocus?: VerdictView}} [checking] */
export function standings({ players, round }, { verdicts }, checking) {
  const entries = players.map((player) => {
    const verdict = verdicts.find((one) => one.player === player.id);
    const earned = verdict ? verdict.points - verdict.penalty : 0;
    const isUnscored = !!verdict && !!checking?.unscored.includes(verdict);
    const score = player.score - (isUnscored ? earned : 0);
    return { player, verdict, earned, isUnscored, score, merit: player.left ? -Infinity : score };
  });
  // The bars are scaled by what the best would have with no errors, which gives nothing away.
  const share = shareOfBest(
    entries.map(({ player, verdict }) => player.score + (verdict?.penalty ?? 0)),
  );
  /** @type {Row[]} */
  const rows = entries.map(({ player, verdict, earned, isUnscored, score, merit }) => {
    const isReady = !checking && player.ready;
    const isLit = isReady || (verdict && verdict === checking?.inFocus);
    const points = isUnscored
      ? html`<span translate="no" dir="ltr">${signed(player.points)}?</span>`
      : html`<b class=${earned < 0 ? "loss" : earned ? "gain" : ""} translate="no" dir="ltr">${signed(earned, earned ? "+" : "")}</b>`;
    const note = player.departure
      ? t("screen-departure", { how: player.departure })
      : html`${verdict ? points : nothing} ${isReady ? html`${icon("check")}${t("speed-tag-ready")}` : nothing}`;
    return {
      player,
      rank: 1 + entries.filter((other) => other.merit > merit).length,
      figure: signed(score, ""),
      filled: share(score),
      note,
      mood: isLit ? "lit" : player.connected && !player.left ? undefined : "out",
    };
  });
  // Among equals those who announced first come first, as their grids are the next to be checked.
  const placeOf = (/** @type {Row} */ row) =>
    players.find(({ id }) => id === row.player.id)?.place ?? players.length + 1;
  rows.sort((a, b) => Number(a.rank) - Number(b.rank) || placeOf(a) - placeOf(b));
  return leaderboard(`standings ${round}`, checking ? inSight(rows) : rows, {
    perColumn: MOST_ROWS,
  });
}

/** @param {Row[]} rows */
function inSight(rows) {
  if (rows.length <= MOST_ROWS) return rows;
  const lit = rows.slice(LEADERS).filter(({ mood }) => mood === "lit");
  return [...rows.slice(0, LEADERS - lit.length), ...lit];
}
