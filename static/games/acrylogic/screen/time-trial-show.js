// A time trial on the big screen: the grid, the clock, and how far its player and any ghosts are.

import { t } from "../../../i18n.js";
import { timeThatCounts } from "../../../room/endings/run-time.js";
import { minutes } from "../../../room/socket/timer.js";
import { leaderboard } from "../../../screen/leaderboard.js";
import { sound } from "../../../screen/sounds.js";
import { countdown } from "../../../screen/widgets.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { drawGrid } from "../grid.js";
import { roundTitle } from "../race.js";
import { gridInWords, penaltyNote, trialHeadline } from "../time-trial-result.js";
import { easel, keyToMarks } from "./easel.js";
import { lane } from "./speed-show.js";

/**
 * @import { Room } from "../../../room/room.js"
 * @import { Show } from "../../../screen/shows.js"
 * @import { SpeedPaintingPlayer, SpeedPaintingView } from "../../../wire.js"
 */

const MOST_TIMES = 6;

/** @param {Room<SpeedPaintingView>} room @returns {Show} */
export function timeTrialShow(room) {
  return {
    scene() {
      const { view } = room;
      const { grid, review, wrong_announcements: n } = view;
      const title = roundTitle(view);
      if (!grid)
        return { title, body: countdown(view.ends_in_ms, t("speed-countdown"), t("trial-goal")) };
      if (review) {
        const head = html`<h2>${gridInWords(view)}</h2>`;
        const solution = drawGrid(grid, { squares: review.solution });
        const list = times(
          view,
          (id) => review.verdicts.find(({ player }) => player === id)?.took_ms,
        );
        return { title, body: easel(solution, { head, list }) };
      }
      const rows = view.players.map((player) => laneWithoutPoints(view, player));
      const body = easel(drawGrid(grid, {}), {
        head: html`<h2>${t("trial-show-wrong", { n })}</h2>`,
        list: html`<div class="race">${leaderboard("race", rows, { perColumn: rows.length })}</div>`,
        foot: keyToMarks(),
      });
      return { title, clock: view.running_ms, body };
    },

    /** @param {SpeedPaintingView} before */
    changed(before) {
      const { view } = room;
      if (view.phase === "painting" && before.phase !== "painting") sound("go");
      if (view.wrong_announcements > before.wrong_announcements) sound("woops");
    },

    ending() {
      const { view } = room;
      const { grid, review, runs } = view;
      const solution = grid && review && drawGrid(grid, { squares: review.solution });
      const body = html`<div class="trial-ending">
        <div class="trial-solution">${solution}${penaltyNote(view)}</div>
        ${runs ? times(view, (id) => timeThatCounts(runs, id)) : nothing}
      </div>`;
      return { headline: trialHeadline(view), body };
    },
  };
}

/** Only time counts in a trial. @param {SpeedPaintingView} view @param {SpeedPaintingPlayer} player */
function laneWithoutPoints(view, player) {
  const row = lane(view, player);
  return player.place ? { ...row, figure: undefined } : row;
}

/** The player and the ghosts, the fastest first. With no ghost, the headline says it all.
 * @param {SpeedPaintingView} view @param {(id: string) => number | null | undefined} timeOf */
function times({ players }, timeOf) {
  if (!players.some(({ ghost }) => ghost)) return nothing;
  const rows = players
    .map((player) => ({ player, ms: timeOf(player.id) ?? Infinity }))
    .sort((a, b) => a.ms - b.ms)
    .map(({ player, ms }) => ({ player, figure: ms < Infinity ? minutes(ms / 1000) : "–" }));
  return leaderboard("times", rows, { perColumn: MOST_TIMES });
}
