// The review of each round of Speed Painting. It is fetched only once a game is under way.

import { t } from "../../i18n.js";
import { markup, sameWords } from "../../markup.js";
import { cheerButtons } from "../../room/chat/cheers.js";
import { say } from "../../room/page/notices.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { drawGrid } from "./grid.js";
import { Practice } from "./practice.js";
import { afterReview } from "./race.js";
import { cards } from "./review-cards.js";
import { closeCalls, reviewInWords } from "./review-words.js";
import { soundVerdict } from "./round-news.js";
import { Suspense } from "./suspense.js";

export { styled } from "./review-cards.js";

/**
 * @import { Room, Scene } from "../../room/room.js"
 * @import { GridView, ReviewView, SpeedPaintingCommand, SpeedPaintingView } from "../../wire.js"
 */

/** Those of one game. @param {Room<SpeedPaintingView, SpeedPaintingCommand>} room
 * @param {import("./too-late.js").TooLate} tooLate */
export function reviews(room, tooLate) {
  let practice = newPractice(room);
  const suspense = new Suspense(room, () => {
    tellVerdict();
    room.redraw();
  });
  let toldRound = 0;

  /** @param {"next" | "ready"} type @param {string} label @param {string} color
   * @param {boolean} isDone */
  function button(type, label, color, isDone = false) {
    const { round } = room.view;
    const isSent = room.pending(type).some((one) => one.round === round);
    return html`<button class="button ${color}" ?disabled=${isDone || isSent} @click=${() => room.send({ type, round })}>
      ${isSent && !isDone ? t("speed-sending") : label}
    </button>`;
  }

  /** @param {ReviewView} review */
  function howItWent(review) {
    const { you } = room.view;
    const justMissed = review.just_missed?.player === you; // Its close call says as much.
    const verdict = suspense.secretOf(you) ? t("speed-own-unchecked") : reviewInWords(room, review);
    return html`<p class="status">${justMissed ? "" : tooLate.words} ${verdict} ${closeCalls(room, review)}</p>`;
  }

  /** @param {GridView} grid @param {ReviewView} review @returns {Pick<Scene, "stage" | "dock">} */
  function inSuspense(grid, review) {
    const { view, me, isHost } = room;
    const own = review.verdicts.find(({ player }) => player === view.you);
    const errors =
      suspense.showsSolution && !suspense.secretOf(view.you) ? (own ?? practice)?.errors : [];
    const solution = suspense.showsSolution ? review.solution : null;
    const squares = me ? (practice?.controller.squares ?? view.squares) : solution;
    return {
      stage: drawGrid(grid, { squares, errors }),
      dock: html`<div class="painter-dock">
        <h2 class="status">${t("speed-watch-screen")}</h2>
        ${howItWent(review)} ${cheerButtons(room)}
        ${suspense.showsSolution ? practice?.invitation() : nothing}
        ${isHost ? button("next", t("speed-skip", { next: afterReview(view) }), "small") : nothing}
      </div>`,
    };
  }

  /** @param {GridView} grid @param {ReviewView} review
   * @returns {Pick<Scene, "stage" | "dock" | "showsPlayers" | "revealsScores">} */
  function reviewing(grid, review) {
    const { view, me } = room;
    const next = afterReview(view);
    const onward = next === "grid" ? t("paint-next-grid") : t("speed-after-last", { next });
    const clock = html`<time-left class="minutes" .timer=${view.ends_in_ms}></time-left>`;
    return {
      showsPlayers: true,
      revealsScores: !view.has_big_screen,
      stage: cards(room, grid, review, practice),
      dock: html`${howItWent(review)}
        <small class="status">${
          view.ends_in_ms
            ? markup("speed-onward-in", { next, clock })
            : t("speed-onward-when-ready", { next })
        }</small>
        <div class="buttons">
          ${room.isHost ? button("next", onward, "") : nothing}
          ${me ? button("ready", me.ready ? t("speed-waiting") : t("speed-ready"), "green", me.ready) : nothing}
        </div>`,
    };
  }

  /** Says what became of my grid, once, and as soon as I may know. */
  function tellVerdict() {
    const { review, round, you } = room.view;
    if (!review || suspense.secretOf(you) || toldRound === round) return;
    toldRound = round;
    say([tooLate.words, " ", reviewInWords(room, review)]);
    soundVerdict(room, review);
  }

  return {
    /** @param {GridView} grid @param {ReviewView} review */
    scene(grid, review) {
      if (practice?.isOpen) return practice.scene();
      return suspense.isOn ? inSuspense(grid, review) : reviewing(grid, review);
    },

    /** A verdict that the big screen has yet to show. @param {string} player */
    secretOf: (player) => suspense.secretOf(player),

    /** @param {SpeedPaintingView} before */
    changed(before) {
      const { view } = room;
      if (view.round !== before.round || view.phase !== before.phase) practice = newPractice(room);
      suspense.update();
      if (!view.review) return;
      if (!before.review && suspense.isOn) say(t("speed-watch-screen"));
      tellVerdict();
      const calls = closeCalls(room, view.review);
      if (!sameWords(calls, before.review ? closeCalls(room, before.review) : [])) say(calls);
    },

    /** @param {KeyboardEvent} event */
    key: (event) => !!practice?.isOpen && practice.key(event),
  };
}

/** @param {Room<SpeedPaintingView, SpeedPaintingCommand>} room */
function newPractice(room) {
  const { view, me } = room;
  if (view.phase !== "review" || !view.grid || !view.review || !me || me.announced) return null;
  return new Practice(room, view.grid, view.review.solution);
}
