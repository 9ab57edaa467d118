// Playing Speed Painting.

import { t } from "../../i18n.js";
import { markup, sameWords } from "../../markup.js";
import { cheerButtons } from "../../room/cheers.js";
import { notify, say } from "../../room/notices.js";
import { buzz, sound } from "../../room/sounds.js";
import { askFirst, countdown } from "../../room/widgets.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { drawGrid } from "./grid.js";
import { GridController } from "./grid-controller.js";
import { headStartWords, isRacing } from "./head-start.js";
import { onlookerDock, progressOf } from "./onlooker.js";
import { paintingKey, paintingScene } from "./painting-scene.js";
import { Practice } from "./practice.js";
import { afterReview, isClosing, roundTitle } from "./race.js";
import { closeCalls, reviewInWords, verification } from "./review.js";
import { soundVerdict, tellAnnouncement } from "./round-news.js";
import { Suspense } from "./suspense.js";
import { TooLate } from "./too-late.js";
import { StoredUndoHistory } from "./undo-history.js";

/**
 * @import { Play, Room, Scene } from "../../room/room.js"
 * @import {
 *   GridView, ReviewView, SpeedPaintingCommand, SpeedPaintingPlayer, SpeedPaintingView
 * } from "../../wire.js"
 * @typedef {Exclude<SpeedPaintingCommand["type"], "paint" | "pencil">} RoundCommand
 */

const GIVING_UP = {
  question: t("speed-give-up-ask"),
  consequence: t("speed-give-up-note"),
  action: t("speed-give-up-yes"),
};

/** @param {Room<SpeedPaintingView, SpeedPaintingCommand>} room @returns {Play} */
export function play(room) {
  const newController = () => new GridController(room, new StoredUndoHistory(room));
  let controller = newController();
  let practice = newPractice(room);
  const tooLate = new TooLate(room);
  const suspense = new Suspense(room, () => {
    tellVerdict();
    room.redraw();
  });
  let toldRound = 0;

  const sent = (/** @type {RoundCommand} */ type) =>
    room.pending(type).some(({ round }) => round === room.view.round);
  const send = (/** @type {RoundCommand} */ type) => room.send({ type, round: room.view.round });
  const canPaint = () => {
    const { me, view } = room;
    const isDone = me?.announced || me?.gave_up || sent("announce") || sent("give_up");
    return view.phase === "painting" && !!view.grid && !!me && !isDone;
  };

  /** @param {GridView} grid @returns {Pick<Scene, "stage" | "dock" | "menu" | "clock">} */
  function painting(grid) {
    const { view, me } = room;
    const clock = view.ends_in_ms;
    if (!canPaint()) {
      const stage = drawGrid(grid, { squares: me && controller.squares });
      return { clock, stage, dock: onlookerDock(room, sent("announce"), sent("give_up")) };
    }
    const giveUp = () => askFirst(room, GIVING_UP, () => send("give_up"));
    return {
      clock,
      ...paintingScene(grid, controller, () => send("announce")),
      menu: html`<button class="button small" @click=${giveUp}>${t("speed-give-up")}</button>`,
    };
  }

  /** @param {RoundCommand} type @param {string} label @param {string} color
   * @param {boolean} isDone */
  function button(type, label, color, isDone = false) {
    return html`<button class="button ${color}" ?disabled=${isDone || sent(type)} @click=${() => send(type)}>
      ${sent(type) && !isDone ? t("speed-sending") : label}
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
    const squares = me ? (practice?.controller ?? controller).squares : solution;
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
      stage: verification(room, grid, review, practice),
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

  /** A penalty is not taken off before the big screen has shown why.
   * @param {SpeedPaintingPlayer} player */
  function shownScore({ id, score }) {
    return { score: score + (suspense.secretOf(id)?.penalty ?? 0) };
  }

  /** @param {SpeedPaintingPlayer} player @returns {ReturnType<Scene["describe"]>} */
  function describe(player) {
    const { phase, grid_size, head_start } = room.view;
    if (suspense.secretOf(player.id)) return { doing: t("speed-tag-done"), ...shownScore(player) };
    if (phase === "review") return player.ready ? { doing: t("speed-tag-ready"), mood: "lit" } : {};
    if (head_start && !head_start.players.includes(player.id))
      return { doing: t("speed-tag-waits") };
    return progressOf(player, grid_size);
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
    scene() {
      const { view } = room;
      const title = roundTitle(view);
      if (view.grid && view.review) {
        const review = suspense.isOn ? inSuspense : reviewing;
        const parts = practice?.isOpen ? practice.scene() : review(view.grid, view.review);
        return { title, describe, clock: view.ends_in_ms, ...parts };
      }
      if (view.grid && view.phase === "painting")
        return { title, describe, ...painting(view.grid) };
      const stage = view.head_start
        ? countdown(view.head_start.ends_in_ms, headStartWords(room, view.head_start))
        : countdown(view.ends_in_ms, t("speed-countdown"));
      const dock = html`<div class="painter-dock">
        <p class="status">${view.head_start ? t("speed-grid-on-its-way") : t("speed-goal")}</p>
      </div>`;
      return { title, describe, stage, dock };
    },

    describePaused: shownScore,

    epilogue() {
      const { summary } = room.view;
      const apology = tooLate.words ? html`<p class="card">${tooLate.words}</p>` : nothing;
      if (!summary?.magazine_id) return apology;
      return html`${apology}<section class="card">
        <h2>${t("speed-magazine")}</h2>
        <p>${t("speed-magazine-note")}</p>
        <a class="button small" href="${room.site.base}/magazines/${summary.magazine_id}">${t("speed-magazine-open")}</a>
      </section>`;
    },

    /** @param {SpeedPaintingView} before */
    changed(before) {
      const { view } = room;
      if (view.round !== controller.round) controller = newController();
      if (view.round !== before.round || view.phase !== before.phase) practice = newPractice(room);
      tooLate.update();
      suspense.update();
      if (view.phase === "painting" && isClosing(view) && !isClosing(before) && canPaint()) {
        const left = Math.ceil((view.ends_in_ms?.left ?? 0) / 1000);
        notify(t("speed-half-done", { n: left }));
      }
      if (isRacing(view) && !isRacing(before)) {
        say(t("speed-go", { round: view.round }));
        sound("go");
        if (view.head_start) notify(t("speed-own-head-start"));
        if (before.head_start && room.me) buzz();
      } else if (view.head_start && !before.head_start) say(headStartWords(room, view.head_start));
      for (const player of view.players) {
        const was = before.players.find(({ id }) => id === player.id);
        if (!player.announced || was?.announced) continue;
        tellAnnouncement(room, player);
      }
      if (!view.review) return;
      if (!before.review && suspense.isOn) say(t("speed-watch-screen"));
      tellVerdict();
      const calls = closeCalls(room, view.review);
      if (!sameWords(calls, before.review ? closeCalls(room, before.review) : [])) say(calls);
    },

    key(event) {
      if (practice?.isOpen) return practice.key(event);
      return canPaint() && paintingKey(controller, event);
    },
  };
}

/** @param {Room<SpeedPaintingView, SpeedPaintingCommand>} room */
function newPractice(room) {
  const { view, me } = room;
  if (view.phase !== "review" || !view.grid || !view.review || !me || me.announced) return null;
  return new Practice(room, view.grid, view.review.solution);
}
