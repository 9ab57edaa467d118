// The climax of a round: the solution is painted in, the announced grids are checked against it,
// and their points fly to the standings. reveal.js says when each of these happens.

import { avatar } from "../../../avatar.js";
import { ordinal, signed, t } from "../../../i18n.js";
import { markup, verbatim } from "../../../markup.js";
import { margin } from "../../../room/page/widgets.js";
import { minutes } from "../../../room/socket/timer.js";
import { fittedName } from "../../../screen/fitting.js";
import { fly } from "../../../screen/motion.js";
import { sound } from "../../../screen/sounds.js";
import { timeline } from "../../../screen/timeline.js";
import { holdUp } from "../../../screen/widgets.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { afterReview } from "../race.js";
import { PAINTED_AT, PAINTING_AT, revealOf } from "../reveal.js";
import { checkedGrid, paintedIn, thumbnail } from "./checked-grids.js";
import { easel } from "./easel.js";
import { standings } from "./standings.js";

/**
 * @import { Room } from "../../../room/room.js"
 * @import { Timeline } from "../../../screen/timeline.js"
 * @import {
 *   GridView, ReviewView, SpeedPaintingPlayer, SpeedPaintingView, VerdictView
 * } from "../../../wire.js"
 * @import { Check } from "../reveal.js"
 * @import { Announcements } from "./announcements.js"
 */

/** A grid is left to be looked at for this long before its first error splashes. */
const SUSPENSE_MS = 1000;
/** The points are left to be read for this long before they fly. */
const FLY_AFTER_MS = 300;

/** @param {Room<SpeedPaintingView>} room @param {GridView} grid @param {ReviewView} review
 * @param {Announcements} announcements */
export function verification(room, grid, review, announcements) {
  const { view } = room;
  const beganAt = view.running_ms?.startedAt;
  const line = timeline(`review ${beganAt}`, beganAt);
  if (line.hasJustReached(0)) sound("announce");
  if (!line.hasReached(PAINTING_AT)) return brushesDown(room, review, announcements);

  const { checks, endsAt } = revealOf(review);
  const unscored = checks.flatMap((one) => (line.hasReached(one.scoredAt) ? [] : one.verdicts));
  if (line.hasJustReached(endsAt)) sound("reveal");
  const check = checks.find((one) => line.hasReached(one.beginsAt) && !line.hasReached(one.endsAt));
  if (check) {
    playCheck(line, check);
    const isBatch = check.verdicts.length > 1;
    const { picture, head } = isBatch ? batch(view, line, check) : single(room, grid, line, check);
    const list = standings(view, review, {
      unscored,
      inFocus: isBatch ? undefined : check.verdicts[0],
    });
    return easel(picture, { head, list });
  }

  const solution = paintedIn(grid, review.solution, line, [PAINTING_AT, PAINTED_AT]);
  if (!line.hasReached(endsAt)) {
    const head = html`<h2>${t("speed-solution")}</h2>`;
    return easel(solution, { head, list: standings(view, review, { unscored }) });
  }
  return easel(solution, {
    head: outcome(view, review),
    list: standings(view, review),
    foot: onward(room),
  });
}

/** @param {Room<SpeedPaintingView>} room @param {ReviewView} review
 * @param {Announcements} announcements */
function brushesDown(room, { ending, just_missed: missed }, announcements) {
  const why = missed
    ? markup("speed-missed-by", {
        ...room.person(missed.player),
        gap: margin(missed.behind_ms).gap,
      })
    : t(`speed-ended-${ending}`);
  return html`<div class="interlude brushes-down">
    ${announcements.untold(room.view)}
    <h2>${t("speed-show-brushes-down")}</h2>
    <p>${why}</p>
  </div>`;
}

/** @param {Timeline} line @param {Check} check */
function playCheck(line, { verdicts, beginsAt, judgedAt, scoredAt }) {
  if (line.hasJustReached(beginsAt)) sound("call");
  if (line.hasJustReached(scoredAt)) sound("points");
  if (!line.hasJustReached(judgedAt)) return;
  const isRight = verdicts.every(({ errors }) => !errors.length);
  sound(isRight ? "right" : verdicts.length > 1 ? "splash" : "woops");
  for (const { player } of verdicts) {
    const row = `.leaderboard [data-player="${player}"] .figure`;
    fly(`[data-points-of="${player}"]`, row, FLY_AFTER_MS);
  }
}

/** @param {Room<SpeedPaintingView>} room @param {GridView} grid
 * @param {Timeline} line @param {Check} check */
function single(room, grid, line, { verdicts: [verdict], beginsAt, judgedAt }) {
  const { solution, verdicts } = /** @type {ReviewView} */ (room.view.review);
  const player = painterOf(room.view, verdict);
  const ahead = verdicts[verdicts.indexOf(verdict) - 1];
  const lead = ahead && margin(verdict.took_ms - ahead.took_ms);
  const place = ordinal(Number(player.place));
  const finish = lead?.close
    ? markup("speed-show-close-call", { place, gap: lead.gap })
    : markup("speed-show-took", { place, clock: verbatim(minutes(verdict.took_ms / 1000)) });
  const isJudged = line.hasReached(judgedAt);
  return {
    picture: checkedGrid(grid, solution, verdict, line, [beginsAt + SUSPENSE_MS, judgedAt]),
    head: html`<div class="paint-banner ${player.color}" data-glide="check ${player.id}">
      ${avatar(player)}
      <div><h2>${fittedName(player.name)}</h2><p>${isJudged ? judgment(verdict) : finish}</p></div>
      ${isJudged ? earnings(verdict) : nothing}
    </div>`,
  };
}

/** @param {VerdictView} verdict */
function judgment({ errors, points, penalty }) {
  if (!errors.length) return t("speed-show-right");
  return html`${t("speed-errors", { n: errors.length })} <span class="arithmetic" translate="no" dir="ltr">${signed(points)} ${signed(-penalty)}</span>`;
}

/** @param {SpeedPaintingView} view @param {Timeline} line @param {Check} check */
function batch(view, line, { verdicts, judgedAt }) {
  const isJudged = line.hasReached(judgedAt);
  const players = verdicts.map((verdict) => painterOf(view, verdict));
  const columns = Math.ceil(Math.sqrt(verdicts.length));
  const rows = Math.ceil(verdicts.length / columns);
  const cards = verdicts.map(
    (verdict, index) => html`<li data-glide="check ${verdict.player}">
      <p>${avatar(players[index])}${verbatim(players[index].name)}</p>
      ${thumbnail(verdict.squares, isJudged ? verdict.errors : [])}
      ${isJudged ? earnings(verdict) : nothing}
    </li>`,
  );
  const [from, to] = [players[0], players[players.length - 1]].map(({ place }) =>
    ordinal(Number(place)),
  );
  return {
    picture: html`<ol class="grid-batch" .style=${`--columns: ${columns}; --rows: ${rows}`}>${cards}</ol>`,
    head: html`<h2>${t("speed-show-batch", { from, to })}</h2>`,
  };
}

/** @param {VerdictView} verdict */
function earnings({ player, errors, points, penalty }) {
  const net = points - penalty;
  // What flies is measured as it sets off, so only its inside may be popping in.
  return html`<span class="figure earnings" translate="no" data-points-of=${player}>
    <span class=${errors.length ? "red" : "green"}>${signed(net, net ? "+" : "")}</span>
  </span>`;
}

/** Who has done best out of this grid. @param {SpeedPaintingView} view @param {ReviewView} review */
function outcome(view, { verdicts }) {
  if (!verdicts.length) return html`<h2>${t("speed-show-nobody-announced")}</h2>`;
  const best = Math.max(...verdicts.map(({ points, penalty }) => points - penalty));
  const winners = verdicts.filter(({ points, penalty }) => points - penalty === best);
  if (best <= 0) return html`<h2>${t("speed-show-nobody-scored")}</h2>`;
  if (winners.length > 1) return html`<h2>${t("speed-show-shared", { n: winners.length })}</h2>`;
  const player = painterOf(view, winners[0]);
  return html`<div class="paint-banner ${player.color}" data-glide="grid's winner">
    ${avatar(player)}
    <div><h2>${fittedName(player.name)}</h2><p>${t("speed-show-takes-it")}</p></div>
  </div>`;
}

/** @param {Room<SpeedPaintingView>} room */
function onward(room) {
  const { players, ends_in_ms } = room.view;
  const here = players.filter(({ connected, left }) => connected && !left);
  const ready = here.filter((player) => player.ready).length;
  const next = afterReview(room.view);
  const clock = html`<time-left class="minutes" .timer=${ends_in_ms}></time-left>`;
  const when = ends_in_ms
    ? markup("speed-onward-in", { next, clock })
    : t("speed-onward-when-ready", { next });
  return html`<div class="onward">
    <b>${t("speed-show-ready", { n: ready, of: here.length })}</b>
    <p>${holdUp(room) ?? when}</p>
  </div>`;
}

/** @param {SpeedPaintingView} view @param {VerdictView} verdict */
function painterOf({ players }, verdict) {
  return /** @type {SpeedPaintingPlayer} */ (players.find(({ id }) => id === verdict.player));
}
