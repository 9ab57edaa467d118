// How a round of Speed Painting stands, for the phones and the big screen alike.

import { t } from "../../i18n.js";
import { html } from "../../vendor/lit-html.js";

/** @import { SpeedPaintingView } from "../../wire.js" */

/** @param {SpeedPaintingView} view */
export function roundTitle({ round, rounds, grid_size, grid_level, is_practice, settings }) {
  const kind = t("speed-kind", { size: grid_size, level: t(`level-${grid_level}`) });
  const isOneTrial = settings.time_trial && rounds === 1;
  const name = isOneTrial ? t("variation-time-trial") : t("paint-grid-of", { round, rounds });
  return html`${is_practice ? "" : name} <small>${kind}</small>`;
}

/** In the order in which they announced. @param {SpeedPaintingView} view */
export function finishers({ players }) {
  return players.filter(({ place }) => place).sort((a, b) => Number(a.place) - Number(b.place));
}

/** Those who are still painting, the furthest first. @param {SpeedPaintingView} view */
export function painters({ players }) {
  return players
    .filter(({ announced, gave_up, left }) => !announced && !gave_up && !left)
    .sort((a, b) => b.progress - a.progress);
}

/** Whether half have announced, in a game where that starts a clock.
 * @param {SpeedPaintingView} view */
export function isClosing({ players, settings }) {
  const seated = players.filter(({ left }) => !left);
  const announced = seated.filter((one) => one.announced);
  return !!settings.closing_s && 2 * announced.length >= seated.length;
}

/** What comes after this review, as the messages name it. @param {SpeedPaintingView} view */
export function afterReview({ round, rounds, is_practice }) {
  if (is_practice) return "real-game";
  return round === rounds ? "ranking" : "grid";
}
