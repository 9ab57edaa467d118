// Playing a time trial: one player paints against the clock, until the grid is right.

import { addStyles } from "../../add-styles.js";
import { t } from "../../i18n.js";
import { notify, say } from "../../room/page/notices.js";
import { buzz, sound } from "../../room/page/sounds.js";
import { askFirst, countdown } from "../../room/page/widgets.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { drawGrid } from "./grid.js";
import { GridController } from "./grid-controller.js";
import { progressOf } from "./onlooker.js";
import { paintingKey, paintingScene } from "./painting-scene.js";
import { roundTitle } from "./race.js";
import { againstSolution, gridInWords, penaltyNote, trialHeadline } from "./time-trial-result.js";
import { StoredUndoHistory } from "./undo-history.js";

/**
 * @import { Play, Room, Scene } from "../../room/room.js"
 * @import { GridView, SpeedPaintingCommand, SpeedPaintingPlayer, SpeedPaintingView } from "../../wire.js"
 */

export const styled = addStyles("time-trial");

const LAST_CALL_MS = 60_000;

const GIVING_UP = {
  question: t("speed-give-up-ask"),
  consequence: t("trial-give-up-note"),
  action: t("speed-give-up-yes"),
};

/** @implements {Play} */
export class TimeTrial {
  #room;
  #controller;
  /** The squares as this tab last announced them. */
  #announced = "";
  #lastCall = 0;

  /** @param {Room<SpeedPaintingView, SpeedPaintingCommand>} room */
  constructor(room) {
    this.#room = room;
    this.#controller = new GridController(room, new StoredUndoHistory(room));
    this.#awaitLastCall();
  }

  /** @returns {Scene} */
  scene() {
    const { view } = this.#room;
    /** @param {SpeedPaintingPlayer} player */
    const describe = (player) => progressOf(player, view.grid_size);
    const frame = { title: roundTitle(view), describe, isUnscored: true };
    if (view.review) return { ...frame, ...this.#betweenGrids() };
    if (view.grid) return { ...frame, clock: view.running_ms, ...this.#painting(view.grid) };
    return {
      ...frame,
      stage: countdown(view.ends_in_ms, t("speed-countdown")),
      dock: html`<div class="painter-dock"><p class="status">${t("trial-goal")}</p></div>`,
    };
  }

  ending() {
    const { view } = this.#room;
    return { headline: trialHeadline(view), body: penaltyNote(view) };
  }

  epilogue() {
    const { view } = this.#room;
    return view.review ? html`<section class="card">${againstSolution(view)}</section>` : nothing;
  }

  /** @param {SpeedPaintingView} before */
  changed(before) {
    const room = this.#room;
    const { view } = room;
    if (view.round !== this.#controller.round) {
      this.#controller = new GridController(room, new StoredUndoHistory(room));
      this.#announced = "";
    }
    this.#awaitLastCall();
    if (view.phase === "painting" && before.phase !== "painting") {
      say(t("speed-go", { round: view.round }));
      sound("go");
    }
    if (view.wrong_announcements > before.wrong_announcements) {
      notify(t("trial-not-right"));
      sound("woops");
      buzz();
    }
    if (view.phase === "review" && before.phase !== "review") say(gridInWords(view));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { view, me } = this.#room;
    return view.phase === "painting" && !!me && paintingKey(this.#controller, event);
  }

  /** @param {GridView} grid @returns {Pick<Scene, "stage" | "dock" | "menu">} */
  #painting(grid) {
    const room = this.#room;
    const { round } = room.view;
    if (!room.me) {
      const dock = html`<div class="painter-dock"><p class="status">${t("trial-watching")}</p></div>`;
      return { stage: drawGrid(grid, {}), dock };
    }
    const squares = JSON.stringify(this.#controller.squares);
    const announce = () => {
      this.#announced = squares;
      room.send({ type: "announce", round });
    };
    const obstacle =
      room.pendingMessage({ announce: t("trial-checking"), give_up: t("speed-sending") }) ??
      (squares === this.#announced && room.view.wrong_announcements
        ? t("trial-not-right")
        : undefined);
    const giveUp = () => askFirst(room, GIVING_UP, () => room.send({ type: "give_up", round }));
    return {
      ...paintingScene(grid, this.#controller, announce, obstacle),
      menu: html`<button class="button small" @click=${giveUp}>${t("speed-give-up")}</button>`,
    };
  }

  /** Only a trial of several grids stops between them.
   * @returns {Pick<Scene, "stage" | "dock">} */
  #betweenGrids() {
    const room = this.#room;
    const { round } = room.view;
    const next = html`<button class="button green" ?disabled=${room.pending("ready").length > 0}
      @click=${() => room.send({ type: "ready", round })}>${t("paint-next-grid")}</button>`;
    return {
      stage: againstSolution(room.view),
      dock: html`<h2 class="status">${gridInWords(room.view)}</h2>${room.me ? next : nothing}`,
    };
  }

  /** The clock on show counts up, so nothing else would warn of the grid's time limit. */
  #awaitLastCall() {
    const { phase, ends_in_ms } = this.#room.view;
    clearTimeout(this.#lastCall);
    if (phase !== "painting" || !ends_in_ms || ends_in_ms.left < LAST_CALL_MS) return;
    // A pause brings no view here, but its end brings another timer.
    const warn = () =>
      this.#room.view.ends_in_ms === ends_in_ms && notify(t("room-say-one-minute"));
    this.#lastCall = setTimeout(warn, ends_in_ms.left - LAST_CALL_MS);
  }
}
