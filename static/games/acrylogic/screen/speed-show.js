// Speed Painting on the big screen: the countdown and the race. The review is in verification.js.

import { avatar } from "../../../avatar.js";
import { ordinal, signed, t } from "../../../i18n.js";
import { leaderboard } from "../../../screen/leaderboard.js";
import { sound } from "../../../screen/sounds.js";
import { countdown, everySecond } from "../../../screen/widgets.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { drawGrid } from "../grid.js";
import { headStartWords, isRacing } from "../head-start.js";
import { finishers, isClosing, painters, roundTitle } from "../race.js";
import { Announcements } from "./announcements.js";
import { easel, keyToMarks } from "./easel.js";
import { verification } from "./verification.js";

/**
 * @import { Room } from "../../../room/room.js"
 * @import { Timer } from "../../../room/socket/timer.js"
 * @import { Row } from "../../../screen/leaderboard.js"
 * @import { Scene, Show } from "../../../screen/shows.js"
 * @import { GridView, SpeedPaintingPlayer, SpeedPaintingView } from "../../../wire.js"
 */

const MOST_LANES = 8;
/** In a crowd, the first to announce and the nearest to it have lanes, and all run in the pack. */
const CROWD = { lanes: 5, finishers: 2, packLanes: 4 };
const LAST_SECONDS = 10;

/** @param {Room<SpeedPaintingView>} room @returns {Show} */
export function speedShow(room) {
  let announcements = new Announcements(room.view);
  return {
    scene() {
      const { view } = room;
      if (announcements.round !== view.round) announcements = new Announcements(view);
      const title = roundTitle(view);
      if (view.grid && view.review)
        return { title, body: verification(room, view.grid, view.review, announcements) };
      if (view.grid) return { title, ...race(view, view.grid, announcements) };
      if (view.head_start) {
        const words = headStartWords(room, view.head_start);
        return {
          title,
          body: countdown(view.head_start.ends_in_ms, words, t("speed-grid-on-its-way")),
        };
      }
      return { title, body: countdown(view.ends_in_ms, t("speed-countdown"), t("speed-goal")) };
    },

    /** @param {SpeedPaintingView} before */
    changed(before) {
      const { view } = room;
      if (view.phase !== "painting") return;
      if (before.phase !== "painting" || isRacing(view) !== isRacing(before)) sound("go");
      else if (isClosing(view) && !isClosing(before)) sound("challenge");
    },
  };
}

/** @param {SpeedPaintingView} view @param {GridView} grid @param {Announcements} announcements
 * @returns {Omit<Scene, "title">} */
function race(view, grid, announcements) {
  const clock = view.ends_in_ms;
  if (clock) everySecond("round", clock, (left) => left <= LAST_SECONDS && sound("heartbeat"));
  const hurry = clock && hurryWords(view);
  const heading = finishers(view).length
    ? t("speed-show-painting", { n: painters(view).length })
    : t("speed-who-first");
  return {
    clock: hurry ? null : clock,
    body: easel(drawGrid(grid, {}), {
      head: announcements.current(view) ?? html`<h2>${heading}</h2>`,
      list: lanes(view),
      foot: clock && hurry ? closingClock(clock, hurry) : keyToMarks(),
    }),
  };
}

/** Why the clock is shorter than the round's own, if it is. @param {SpeedPaintingView} view */
function hurryWords(view) {
  const isAnyoneDone = view.players.some(({ announced, gave_up }) => announced || gave_up);
  if (isAnyoneDone && painters(view).every(({ connected }) => !connected))
    return t("speed-show-awaited", { n: painters(view).length });
  return isClosing(view) ? t("speed-show-closing") : null;
}

/** @param {Timer} clock @param {string} words */
function closingClock(clock, words) {
  return html`<div class="closing-clock" data-glide="closing clock">
    <p>${words}</p>
    <time-left class="minutes" role="timer" .timer=${clock}></time-left>
    <time-left class="fuse" .timer=${clock}></time-left>
  </div>`;
}

/** @param {SpeedPaintingView} view */
function lanes(view) {
  const [done, busy] = [finishers(view), painters(view)];
  const out = view.players.filter(({ gave_up, left }) => gave_up && !left);
  const isCrowd = done.length + busy.length + out.length > MOST_LANES;
  const shown = isCrowd
    ? [...done.slice(0, Math.max(CROWD.finishers, CROWD.lanes - busy.length)), ...busy, ...out]
    : [...done, ...busy, ...out];
  const rows = shown.slice(0, isCrowd ? CROWD.lanes : MOST_LANES).map((one) => lane(view, one));
  return html`<div class="race">${leaderboard("race", rows, { perColumn: MOST_LANES })}</div>${isCrowd ? pack(view) : nothing}`;
}

/** @param {SpeedPaintingView} view @param {SpeedPaintingPlayer} player @returns {Row} */
export function lane({ grid_size }, player) {
  const { place, points, progress, gave_up, connected } = player;
  const squares = grid_size ** 2;
  const filled = progress / squares;
  if (place) return { player, filled, note: ordinal(place), figure: signed(points), mood: "lit" };
  if (gave_up) return { player, filled, note: t("speed-tag-gave-up"), mood: "out" };
  if (!connected) return { player, filled, note: t("room-tag-away"), mood: "out" };
  return { player, filled, figure: html`<small dir="ltr">${progress}/${squares}</small>` };
}

/** Everyone, on the way to the finish line. @param {SpeedPaintingView} view */
function pack({ players, grid_size }) {
  const runners = players.map((player, index) => {
    if (player.left || player.gave_up) return nothing;
    // Equals are set a little apart, or they would hide one another.
    const setBack =
      Math.floor(index / CROWD.packLanes) / Math.ceil(players.length / CROWD.packLanes);
    const run = player.announced ? 1 : (0.82 * player.progress) / grid_size ** 2;
    const place = `--run: ${run}; --set-back: ${setBack}; --lane: ${index % CROWD.packLanes}`;
    return html`<span .style=${place}>${avatar(player)}</span>`;
  });
  return html`<div class="pack" aria-hidden="true">${runners}</div>`;
}
