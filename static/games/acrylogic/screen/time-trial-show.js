// A time trial on the big screen: the grid, the clock, and how far its one player has come.

import { t } from "../../../i18n.js";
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
 * @import { SpeedPaintingView } from "../../../wire.js"
 */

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
        return { title, body: easel(solution, { head, list: nothing }) };
      }
      const rows = view.players.map((player) => lane(view, player));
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
      const solution =
        view.grid && view.review && drawGrid(view.grid, { squares: view.review.solution });
      const body = html`<div class="trial-ending">${solution}${penaltyNote(view)}</div>`;
      return { headline: trialHeadline(view), body };
    },
  };
}
