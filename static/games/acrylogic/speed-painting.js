// Playing Speed Painting.

import { t } from "../../i18n.js";
import { FetchedAhead } from "../../room/loading/fetched-ahead.js";
import { notify, say } from "../../room/page/notices.js";
import { buzz, sound } from "../../room/page/sounds.js";
import { askFirst, countdown } from "../../room/page/widgets.js";
import { NO_BOARD } from "../../room/room.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { drawGrid } from "./grid.js";
import { GridController } from "./grid-controller.js";
import { headStartWords, isRacing } from "./head-start.js";
import { onlookerDock, progressOf } from "./onlooker.js";
import { paintingKey, paintingScene } from "./painting-scene.js";
import { isClosing, roundTitle } from "./race.js";
import { tellAnnouncement } from "./round-news.js";
import { TooLate } from "./too-late.js";
import { StoredUndoHistory } from "./undo-history.js";

/**
 * @import { Play, Room, Scene } from "../../room/room.js"
 * @import {
 *   GridView, SpeedPaintingCommand, SpeedPaintingPlayer, SpeedPaintingView
 * } from "../../wire.js"
 * @typedef {"announce" | "give_up"} RoundCommand
 */

/** The scores stay hidden too, since a big screen may be about to reveal them. */
const STILL_TO_COME = { stage: nothing, dock: nothing, revealsScores: true };

const GIVING_UP = {
  question: t("speed-give-up-ask"),
  consequence: t("speed-give-up-note"),
  action: t("speed-give-up-yes"),
};

const reviewCode = new FetchedAhead(async () => {
  const module = await import("./review.js");
  await module.styled;
  return module;
});

/** @param {Room<SpeedPaintingView, SpeedPaintingCommand>} room @returns {Play} */
export function play(room) {
  const newController = () => new GridController(room, new StoredUndoHistory(room));
  let controller = newController();
  const tooLate = new TooLate(room);
  let reviews = reviewCode.module?.reviews(room, tooLate);
  /** The view in which this page joined the game. */
  const first = room.view;
  if (!reviews)
    reviewCode.fetch().then(() => {
      if (room.view.game_number !== first.game_number || NO_BOARD.includes(room.view.phase)) return;
      followReviews(first);
      room.redraw();
    });

  /** @param {SpeedPaintingView} before */
  function followReviews(before) {
    reviews ??= reviewCode.module?.reviews(room, tooLate);
    reviews?.changed(before);
    if (room.view.phase === "review") reviewCode.need();
  }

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

  /** A penalty is not taken off before the big screen has shown why.
   * @param {SpeedPaintingPlayer} player */
  function shownScore({ id, score }) {
    return { score: score + (reviews?.secretOf(id)?.penalty ?? 0) };
  }

  /** @param {SpeedPaintingPlayer} player @returns {ReturnType<Scene["describe"]>} */
  function describe(player) {
    const { phase, grid_size, head_start } = room.view;
    if (reviews?.secretOf(player.id)) return { doing: t("speed-tag-done"), ...shownScore(player) };
    if (phase === "review") return player.ready ? { doing: t("speed-tag-ready"), mood: "lit" } : {};
    if (head_start && !head_start.players.includes(player.id))
      return { doing: t("speed-tag-waits") };
    return progressOf(player, grid_size);
  }

  return {
    scene() {
      const { view } = room;
      const title = roundTitle(view);
      if (view.grid && view.review) {
        const parts = reviews?.scene(view.grid, view.review) ?? STILL_TO_COME;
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
      tooLate.update();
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
      followReviews(before);
    },

    key(event) {
      return canPaint() ? paintingKey(controller, event) : !!reviews?.key(event);
    },
  };
}
