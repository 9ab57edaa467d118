// The standard game: call, point, show; or challenge.

import { t } from "../../i18n.js";
import { say } from "../../room/page/notices.js";
import { countdown } from "../../room/page/widgets.js";
import { Timer } from "../../room/socket/timer.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { drawBoard, drawPile, drawTile } from "./board.js";
import { describe, narrateChanges, status } from "./commentary.js";
import { clockFactor, hasNoEdge, turnAdvice } from "./helps.js";
import { isHeld, isMainKey, STUTTER_MS, shortcutOf } from "./keys.js";
import { loupe } from "./loupe.js";
import { drawOutcome, outcomeInWords } from "./outcome.js";
import { Picker } from "./picker.js";
import { placesIn, symbolAt } from "./places.js";
import { unanswered } from "./unanswered.js";

/**
 * @import { Play, Room, Scene } from "../../room/room.js"
 * @import {
 *   CallView, MatchView, PlaceView, RefusedFrame, StandardCommand, StandardView
 * } from "../../wire.js"
 */

/** @template C @typedef {C extends unknown ? Omit<C, "tile_number"> : never} WithoutTile */

/** @implements {Play} */
export class StandardGame {
  #room;
  #picker;
  /** A timeout, while a press of the big button would have been meant for what it said before. */
  #changeover = 0;
  /** Runs from my own press, until the server's clock for my call arrives. */
  #callTimer = new Timer(0);

  /** @param {Room<StandardView, StandardCommand>} room */
  constructor(room) {
    this.#room = room;
    this.#picker = new Picker({
      board: () => room.view.board,
      allowed: (place) => this.#isNearPointed(place),
      redraw: room.redraw,
      say,
    });
  }

  /** @returns {Scene} */
  scene() {
    const { view } = this.#room;
    const name =
      view.rounds > 1
        ? t("acuity-round", { round: view.round, rounds: view.rounds })
        : t("title-acuity");
    return {
      title: html`${name} <small>${t("acuity-face-down", { n: view.pile })}</small>`,
      stage: this.#stage(),
      dock: this.timeToShow ? this.#showing(this.timeToShow) : this.#hunting(),
      describe: (player) => describe(view, player),
    };
  }

  epilogue() {
    const { last } = this.#room.view;
    if (!last) return nothing;
    return html`<section class="card last-tile">
      <header>${drawTile(last.tile)}<div><h2>${t("acuity-last-tile")}</h2><p>${outcomeInWords(this.#room, last)}</p></div></header>
      ${drawOutcome(last)}
    </section>`;
  }

  /** @param {StandardView} before */
  changed(before) {
    const room = this.#room;
    const { view } = room;
    const sameTile = view.tile_number === before.tile_number;
    if (view.tile && before.flipper === view.you && before.flipper) this.#beginChangeover();
    const isOver = before.call && !view.call && !this.#isSnatcher;
    if (!sameTile || isOver) this.#picker.match = null;
    narrateChanges(room, before);
  }

  /** For a board that passes from one player to another. */
  dropPick() {
    this.#picker.match = null;
  }

  /** @param {RefusedFrame} refusal */
  explain({ reason, message }) {
    const callStands = reason === "against-help" && this.#room.view.call;
    return callStands ? t("acuity-call-stands", { refusal: message }) : message;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.ctrlKey || event.metaKey) return false;
    if (isHeld(event)) return true;
    if (event.key.startsWith("Arrow")) this.#endChangeover();
    if (isMainKey(event)) this.#pressMain();
    else if (shortcutOf(event) === "challenge" && this.#canChallenge)
      this.#send({ type: "challenge" });
    else if (!this.#room.view.tile || !this.#picker.key(event)) return false;
    return true;
  }

  /** My call, with what I have sent but not yet heard back. @returns {CallView | null} */
  get #call() {
    const { call } = this.#room.view;
    if (!call && !this.#pending("call")) return null;
    const [point, show] = [this.#pending("point"), this.#pending("show")];
    return {
      pointed: call?.pointed ?? (point ? { row: point.row, column: point.column } : null),
      shown: call?.shown ?? (show ? this.#picker.match : null),
      behind_ms: call?.behind_ms ?? 0,
      ends_in_ms: call?.ends_in_ms ?? this.#callTimer,
    };
  }

  /** A host who does not play may flip for anyone. */
  get #isFlipper() {
    const { view, isHost, me } = this.#room;
    return !!view.flipper && (view.flipper === view.you || (isHost && !me));
  }

  get #isSnatcher() {
    const { snatch, you } = this.#room.view;
    return !!snatch?.snatchers.includes(you ?? "");
  }

  /** The clock, while it is for me to pick a place. */
  get timeToShow() {
    if (this.#isSnatcher) return this.#room.view.snatch?.ends_in_ms;
    return this.#call?.shown ? undefined : this.#call?.ends_in_ms;
  }

  get #canCall() {
    const { view, me } = this.#room;
    if (view.head_start_ends_in_ms || view.snatch) return false;
    return !!view.tile && !!me && !me.sitting_out && !this.#call && view.challenge?.by !== me.id;
  }

  get #canChallenge() {
    const { view } = this.#room;
    const isOpen = !view.challenge && !view.floor && !view.head_starts.includes("early-look");
    return this.#canCall && isOpen && !this.#pending("challenge");
  }

  /** @returns {(() => void) | null} what the big button does just now */
  mainAction() {
    const { match } = this.#picker;
    if (this.#isFlipper) return this.#pending("flip") ? null : () => this.#send({ type: "flip" });
    if (this.#canCall) return () => this.#seeIt();
    return this.timeToShow && match ? () => this.#show(match) : null;
  }

  #pressMain() {
    if (!this.#changeover) this.mainAction()?.();
  }

  #beginChangeover() {
    clearTimeout(this.#changeover);
    this.#changeover = setTimeout(() => this.#endChangeover(), STUTTER_MS);
  }

  #endChangeover() {
    if (!this.#changeover) return;
    clearTimeout(this.#changeover);
    this.#changeover = 0;
    this.#room.redraw();
  }

  /** @param {MatchView} match */
  #show(match) {
    this.#beginChangeover();
    this.#send({ type: "show", ...match });
  }

  #seeIt() {
    this.#sendCall(this.#room.view.settings.point_s);
    this.#point(); // At the keyboard's cursor, if it is on the board.
  }

  /** @param {number} seconds what the caller's clock will say */
  startCallTimer(seconds) {
    const { settings, you } = this.#room.view;
    this.#callTimer = new Timer(1000 * seconds * clockFactor(settings, you));
  }

  /** @param {number} seconds */
  #sendCall(seconds) {
    this.startCallTimer(seconds);
    this.#send({ type: "call" });
  }

  /** A finger that comes down on the board calls, and points where it is.
   * @param {number} y @param {number} x @param {boolean} isSliding */
  #touch(y, x, isSliding) {
    const { board, settings } = this.#room.view;
    const isOnATile = symbolAt(board, Math.floor(y), Math.floor(x));
    if (this.#canCall && isOnATile && !isSliding && !this.#changeover) {
      this.#picker.match = null; // The keyboard's cursor is not what was meant.
      this.#sendCall(settings.show_s);
    }
    if (!this.timeToShow) return;
    this.#picker.touch(y, x, isSliding);
    this.#point();
  }

  #point() {
    const { match } = this.#picker;
    if (match && this.#call && !this.#call.pointed)
      this.#send({ type: "point", row: match.row, column: match.column });
  }

  /** @param {PlaceView} place */
  #isNearPointed({ row, column }) {
    const pointed = this.#call?.pointed;
    return (
      !pointed || Math.max(Math.abs(row - pointed.row), Math.abs(column - pointed.column)) <= 1
    );
  }

  #stage() {
    const { view } = this.#room;
    if (view.phase === "countdown") return countdown(view.ends_in_ms, t("acuity-ready"));
    if (view.last) return drawOutcome(view.last);
    const call = this.#call;
    return drawBoard(view.board, {
      match: this.#picker.match,
      as: call || this.#isSnatcher ? "chosen" : "cursor",
      noEdge: hasNoEdge(view),
      pullable: this.timeToShow ? this.#picker.pullable : [],
      focus: view.snatch
        ? placesIn(view.snatch.area)
        : call?.pointed
          ? this.#picker.places
          : undefined,
      touch: (y, x, isSliding) => this.#touch(y, x, isSliding),
    });
  }

  /** @param {Timer} timer */
  #showing(timer) {
    return html`<div class="hunt">
      ${loupe(this.#picker, this.#isSnatcher ? t("acuity-snatch-where") : t("acuity-tap-place"))}
      <div class="drawn">${drawTile(this.#room.view.tile ?? "")}</div>
      <div class="actions">
        <small>${unanswered(this.#room) ?? (this.#picker.match && turnAdvice(this.#room.view))}</small>
        <time-left class="fuse" .timer=${timer}></time-left>
        ${this.#mainButton("green", t("acuity-show"))}
      </div>
    </div>`;
  }

  #hunting() {
    const { view, me, isHost } = this.#room;
    const face = view.tile ?? view.last?.tile;
    const main = html`<div class="actions">
      ${this.#isFlipper ? this.#mainButton("purple", t("acuity-flip")) : this.#mainButton("red", t("acuity-see-it"))}
    </div>`;
    // A host with no seat keeps room for Flip, so that the board does not move when it comes.
    return html`<div class="hunt ${me || isHost ? "" : "watching"}">
      <div class="status">${unanswered(this.#room) ?? status(this.#room)}</div>
      <div class="drawn">
        ${face ? drawTile(face, view.tile ? "face-up" : "") : drawPile(view.pile)}
        ${view.last ? drawTile(view.last.tile, "flying") : nothing}
      </div>
      ${
        me
          ? html`<button class="button small" ?disabled=${!this.#canChallenge} @click=${() => this.#send({ type: "challenge" })}>${t("acuity-challenge")}</button>`
          : nothing
      }
      ${me || this.#isFlipper ? main : nothing}
    </div>`;
  }

  /** A changeover is too brief to be worth graying the button for.
   * @param {string} color @param {string} label */
  #mainButton(color, label) {
    return html`<button class="button main ${color}" ?disabled=${!this.mainAction()}
      aria-disabled=${this.#changeover ? "true" : nothing} @click=${() => this.#pressMain()}>${label}</button>`;
  }

  /** @param {WithoutTile<StandardCommand>} command */
  #send(command) {
    this.#room.send({ ...command, tile_number: this.#room.view.tile_number });
  }

  /** @template {StandardCommand["type"]} T @param {T} type */
  #pending(type) {
    const { view } = this.#room;
    return this.#room
      .pending(type)
      .find((/** @type {StandardCommand} */ { tile_number }) => tile_number === view.tile_number);
  }
}
