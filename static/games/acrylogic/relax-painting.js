// Playing Relax Painting.

import { t } from "../../i18n.js";
import { isShortcut } from "../../keyboard.js";
import { markup, sameWords, verbatim } from "../../markup.js";
import { notify, say } from "../../room/page/notices.js";
import { sound } from "../../room/page/sounds.js";
import { askFirst, icon, titledDialog } from "../../room/page/widgets.js";
import { minutes } from "../../room/socket/timer.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { drawGrid } from "./grid.js";
import { GridController } from "./grid-controller.js";
import { HintReader } from "./hint-reader.js";
import { palette } from "./palette.js";
import { StoredUndoHistory } from "./undo-history.js";

/**
 * @import { Words } from "../../markup.js"
 * @import { Play, Room, Scene } from "../../room/room.js"
 * @import { CursorView, GridStatus, RelaxPaintingCommand, RelaxPaintingView } from "../../wire.js"
 * @import { Square } from "./paints.js"
 */

/** What the page says of each command until the server has answered it. */
const UNCONFIRMED = {
  finish: t("relax-finishing"),
  wipe: t("relax-wiping"),
  check: t("relax-checking"),
  hint: t("relax-asking"),
};
const WIPING = {
  question: t("relax-wipe-ask"),
  consequence: t("relax-wipe-note"),
  action: t("relax-wipe-yes"),
};

/** @param {Room<RelaxPaintingView, RelaxPaintingCommand>} room @returns {Play} */
export function play(room) {
  return new RelaxPainting(room);
}

/** @param {number} ms */
function clock(ms) {
  return verbatim(minutes(ms / 1000));
}

/** @implements {Play} */
class RelaxPainting {
  #room;
  #controller;
  /** @type {Words} */
  #lastAdvice = "";
  /** @type {HintReader | null} */
  #reader = null;

  /** @param {Room<RelaxPaintingView, RelaxPaintingCommand>} room */
  constructor(room) {
    this.#room = room;
    this.#controller = this.#newController();
  }

  /** @returns {Scene} */
  scene() {
    const room = this.#room;
    const { view } = room;
    const { squares, pencil, selected } = this.#controller;
    const { hint } = view;
    const select = (/** @type {Square} */ at) => {
      this.#reader = null;
      this.#controller.select(at);
    };
    const visitors = view.players.filter(
      ({ id, connected, cursor }) => id !== view.you && connected && cursor.round === view.round,
    );
    const wipe = () =>
      askFirst(room, WIPING, () => {
        this.#controller.history.clear();
        this.#send("wipe");
      });
    return {
      title: html`${t("paint-grid-of", { round: view.round, rounds: view.grids.length })} <small>${t(`level-${this.#summary.level}`)}</small>`,
      clock: view.running_ms,
      describe: ({ cursor }) => ({ doing: t("relax-tag-on", { round: cursor.round }) }),
      showsPlayers: true,
      stage: drawGrid(view.grid, {
        squares,
        visitors,
        errors: view.errors ?? [],
        pointed: hint?.where,
        // The squares and marks of a long argument, all at once, would point at everything.
        ...(hint && hint.steps.length <= 1 ? { because: hint.because, lit: hint.borders } : {}),
        ...(this.#canPaint ? { pencil, selected, select } : {}),
        ...this.#reader?.stepper.drawing(view.grid.size),
      }),
      dock:
        this.#reader?.dock() ??
        html`<p class="advice" tabindex="0"><span>${this.#unconfirmed() ?? this.#advice()}</span></p>
        <div class="painter-dock">${this.#canPaint ? this.#painting() : this.#resting()}</div>`,
      menu: html`${room.me ? html`<button class="button small" @click=${wipe}>${t("relax-wipe")}</button>` : nothing}
        ${room.isHost ? html`<button class="button small" @click=${() => room.send({ type: "finish" })}>${t("relax-finish-for-now")}</button>` : nothing}`,
    };
  }

  ending() {
    const { view, site } = this.#room;
    // Another tab or room may have solved more since this one began, so the total is left to the
    // magazine's page.
    const solved = view.players[0]?.score ?? 0;
    const magazine = html`<a href="${site.base}/magazines/${view.settings.magazine}">${verbatim(view.title)}</a>`;
    return {
      headline: t("relax-ending", { n: solved }),
      body: html`<p>${markup("relax-saved", { magazine })}</p>`,
    };
  }

  /** @param {RelaxPaintingView} before */
  changed(before) {
    const { view } = this.#room;
    const isAnotherGrid = view.round !== this.#controller.round;
    if (isAnotherGrid) this.#controller = this.#newController();
    if (isAnotherGrid || !this.#canPaint) this.#reader = null;
    // A view comes before the answer that caused it, so a hint that I asked for is still pending.
    if (!this.#reader && this.#room.pending("hint").length) this.#readHint();
    const isSolved = this.#summary.solved && !before.grids[view.round - 1].solved;
    if (isSolved) sound("win");
    for (const { id, left } of view.players) {
      const wasHere = before.players.some((one) => one.id === id && !one.left);
      if (!left && !wasHere && id !== view.you)
        notify(markup("relax-joins", { name: this.#room.name(id) }));
    }
    const advice = this.#advice();
    if (advice && !sameWords(advice, this.#lastAdvice)) say(advice);
    this.#lastAdvice = advice;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const isHint = isShortcut(event, t("key-hint"));
    if (this.#reader?.key(event)) return true;
    if (isShortcut(event, t("key-grids")) && this.#room.me) this.#openContents();
    else if (!this.#canPaint) return false;
    else if (isHint) this.#askForHint();
    else if (isShortcut(event, t("key-check"))) this.#send("check");
    else if (!this.#controller.key(event)) return false;
    if (this.#reader && !isHint) this.#closeReader();
    return true;
  }

  #askForHint() {
    if (!this.#readHint() && !this.#room.pending("hint").length) this.#send("hint");
  }

  /** @returns {boolean} whether there are reasons to read */
  #readHint() {
    const { view, redraw } = this.#room;
    if (!view.hint?.steps.length || view.hint.outdated || !this.#canPaint) return false;
    this.#reader = new HintReader(view.hint, redraw, () => this.#closeReader());
    this.#redrawAndFocus(".reason");
    return true;
  }

  #closeReader() {
    this.#reader = null;
    this.#redrawAndFocus("button.square.selected");
  }

  /** The button that had the focus is gone. @param {string} selector */
  #redrawAndFocus(selector) {
    this.#room.redraw();
    /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();
  }

  get #summary() {
    return this.#room.view.grids[this.#room.view.round - 1];
  }

  get #canPaint() {
    return !!this.#room.me && !this.#summary.solved;
  }

  #newController() {
    const room = this.#room;
    const controller = new GridController(room, new StoredUndoHistory(room), ([row, column]) => {
      if (room.view.players.length > 1) this.#send("look", { row, column });
    });
    if (room.me) controller.selected = [room.me.cursor.row, room.me.cursor.column];
    return controller;
  }

  #unconfirmed() {
    const room = this.#room;
    const look = room.pending("look").find(({ round }) => round !== room.view.round);
    if (look) return t("relax-opening", { round: look.round });
    return room.pendingMessage(UNCONFIRMED);
  }

  /** @returns {Words} */
  #advice() {
    const { hint, errors } = this.#room.view;
    const { solved, progress, size } = this.#summary;
    if (solved) return this.#times();
    if (hint) {
      const [row, column] = hint.where[0];
      const { conclusion, message, outdated } = hint;
      return (
        conclusion ?? message ?? t("relax-look", { row: row + 1, column: column + 1, outdated })
      );
    }
    if (errors) return t("relax-errors", { n: errors.length });
    return progress === size ** 2 ? t("relax-not-yet") : "";
  }

  #times() {
    const { took_ms, helped, solved_with_you: isYours } = this.#room.view;
    const { best_ms } = this.#summary;
    const took = markup("relax-solved", { clock: clock(took_ms), helped });
    if (!best_ms) return took;
    if (best_ms === took_ms) return isYours ? [took, " ", t("relax-new-best")] : took;
    return [took, " ", markup("relax-best-is", { clock: clock(best_ms), isYours })];
  }

  #painting() {
    const { hint } = this.#room.view;
    const hasReasons = hint && !hint.outdated && (!hint.conclusion || hint.steps.length);
    return html`${palette(this.#controller)}
      <div class="buttons">
        ${this.#contentsButton()}
        <button class="button small" @click=${() => this.#send("check")}>${icon("check")}${t("relax-check")}</button>
        <button class="button small purple" @click=${() => this.#askForHint()}>${icon("hint")}${hasReasons ? t("relax-why") : t("relax-hint")}</button>
      </div>`;
  }

  #resting() {
    const room = this.#room;
    const { grids, round } = room.view;
    if (!room.me) return html`<p class="status">${t("relax-watching")}</p>`;
    const numbers = grids.map((_, index) => ((round + index) % grids.length) + 1);
    const next = numbers.find((number) => !grids[number - 1].solved);
    const finish = html`<button class="button green" @click=${() => room.send({ type: "finish" })}>${t("relax-finish")}</button>`;
    return html`<h2 class="winner">${next ? t("relax-beautiful") : t("relax-all-solved")}</h2>
      ${next ? html`<button class="button green" @click=${() => this.#send("look", { round: next })}>${t("paint-next-grid")}</button>` : nothing}
      ${!next && room.isHost ? finish : nothing} ${this.#contentsButton()}`;
  }

  #contentsButton() {
    return html`<button class="button small" @click=${() => this.#openContents()}>${icon("grids")}${t("relax-grids")}</button>`;
  }

  #openContents() {
    const room = this.#room;
    /** @param {GridStatus} grid @param {number} index */
    const entry = ({ size, level, progress, solved, best_ms }, index) => {
      const here = room.view.players.filter(
        ({ cursor, connected }) => connected && cursor.round === index + 1,
      );
      const open = () => {
        room.setDialog(null);
        this.#send("look", { round: index + 1 });
      };
      return html`<button aria-current=${index + 1 === room.view.round} @click=${open}>
        <span class="figure">${t("paint-grid", { round: index + 1 })}${solved ? " ✓" : ""}</span>
        <small>${t("relax-kind", { size, level: t(`level-${level}`) })}</small>
        <progress aria-hidden="true" max=${size ** 2} value=${progress}></progress>
        <small>${best_ms ? markup("relax-best", { clock: clock(best_ms) }) : nothing}</small>
        <small translate="no">${room.view.players.length > 1 ? here.map(({ id }) => room.nameOf(id)).join(", ") : nothing}</small>
      </button>`;
    };
    room.setDialog(() =>
      titledDialog(
        room,
        verbatim(room.view.title),
        html`<div class="grid-list">${room.view.grids.map(entry)}</div>`,
      ),
    );
  }

  /** @param {"look" | "check" | "hint" | "wipe"} type @param {Partial<CursorView>} fields */
  #send(type, fields = {}) {
    this.#room.send({ type, round: this.#room.view.round, ...fields });
  }
}
