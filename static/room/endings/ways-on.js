// Where a finished game leads those who played it: to their coach, a race against it, or a dare.

import { t } from "../../i18n.js";
import { html } from "../../vendor/lit-html.js";
import { formButton } from "../page/form-button.js";

/** @import { Play, Room } from "../room.js" */

/** One for each that there is. @param {Room} room @param {Play} play */
export function waysOn(room, play) {
  const { summary, players, policy, has_begun } = room.view;
  if (!summary || !room.me || !has_begun) return [];
  const game = `/games/${summary.game_id}`;
  // Someone alone who did not get to the end has no time for a friend to beat.
  const hasRun = !play.ending || summary.time_ms !== null;
  // A race against ghosts has its own button for another go.
  const isRaceAlready = policy?.kind === "ghosts";
  const recorded = players.filter(({ bot }) => !bot);
  return [
    summary.has_coach && html`<a href="${room.site.base}${game}/coach">${t("podium-coach")}</a>`,
    summary.has_ghosts &&
      hasRun &&
      !isRaceAlready &&
      formButton(room, `${game}/ghosts`, t("podium-race-ghosts", { n: recorded.length })),
    summary.has_ghosts && hasRun && formButton(room, `${game}/dares`, t("podium-dare")),
  ].filter(Boolean);
}
