// Relax Painting in the browser.

import { notify, say } from "../../room/notices.js";
import { sound } from "../../room/sounds.js";
import { minutes } from "../../room/timer.js";
import { askFirst, icon, plural, titledDialog } from "../../room/widgets.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { drawGrid } from "./grid.js";
import { GridController } from "./grid-controller.js";
import { HintReader } from "./hint-reader.js";
import { magazineOptions } from "./magazine-options.js";
import { HOW_TO_PAINT, KEYS } from "./paints.js";
import { palette } from "./palette.js";
import { StoredUndoHistory } from "./undo-history.js";

/**
 * @import { Field, Play, Room, Scene } from "../../room/room.js"
 * @import { CursorView, GridStatus, RelaxPaintingCommand, RelaxPaintingView } from "../../wire.js"
 * @import { Square } from "./paints.js"
 */

/** What the page says of each command until the server has answered it. */
const UNCONFIRMED = {
  finish: "Finishing…",
  wipe: "Starting this grid over…",
  check: "Checking…",
  hint: "Asking for a hint…",
};

export const QUIET_REFUSALS = ["wrong-round"];
export const OUTLAST_PAUSE = ["paint", "pencil"];

export function pitch() {
  return "Solve a magazine’s grids together, in any order and at any pace.";
}

export function howToPlay() {
  return [
    ...HOW_TO_PAINT,
    "Everyone paints the same grids, and your progress is kept for next time.",
    "A hint first points at a place; ask again for the reason. Only a grid solved with no hint or check can set a best time.",
    `${KEYS} H hints and steps through the reasons, C checks, G lists the grids.`,
  ];
}

/** @param {Room<RelaxPaintingView, RelaxPaintingCommand>} room @returns {Field[]} */
export function fields(room) {
  return [{ name: "magazine", label: "Magazine", options: magazineOptions(room) }];
}

/** @param {Room<RelaxPaintingView, RelaxPaintingCommand>} room @returns {Play} */
export function play(room) {
  return new RelaxPainting(room);
}

/** @implements {Play} */
class RelaxPainting {
  #room;
  #controller;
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
    const visitors = view.players
      .filter(
        ({ id, connected, cursor }) => id !== view.you && connected && cursor.round === view.round,
      )
      .map(({ name, cursor }) => ({
        name,
        at: /** @type {Square} */ ([cursor.row, cursor.column]),
      }));
    const wipe = () =>
      askFirst(room, "Start over", "This grid is wiped for everyone. Its best time stays.", () => {
        this.#controller.history.clear();
        this.#send("wipe");
      });
    return {
      title: html`Grid ${view.round} of ${view.grids.length} <small>${this.#summary.level}</small>`,
      clock: view.running_ms,
      describe: ({ cursor }) => ({ doing: `on grid ${cursor.round}` }),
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
        html`<p class="advice" tabindex="0">${this.#unconfirmed() ?? this.#advice()}</p>
        <div class="painter-dock">${this.#canPaint ? this.#painting() : this.#resting()}</div>`,
      menu: html`${room.me ? html`<button class="button small" @click=${wipe}>Start this grid over</button>` : nothing}
        ${room.isHost ? html`<button class="button small" @click=${() => room.send({ type: "finish" })}>Finish for now</button>` : nothing}`,
    };
  }

  ending() {
    const { view, site } = this.#room;
    // Another tab or room may have solved more since this one began, so the total is left to the
    // magazine's page.
    const solved = view.players[0]?.score;
    return {
      headline: `${solved ? plural(solved, "grid") : "No grids"} solved this time`,
      body: html`<p>Your progress is saved, and the same players will pick it up.
        See all of it in <a href="${site.base}/magazines/${view.settings.magazine}"><bdi>${view.title}</bdi></a>.</p>`,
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
      if (!left && !wasHere && id !== view.you) notify(`${this.#room.nameOf(id)} joins in.`);
    }
    const advice = this.#advice();
    if (advice && advice !== this.#lastAdvice) say(advice);
    this.#lastAdvice = advice;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const key = event.ctrlKey || event.metaKey ? "" : event.key.toLowerCase();
    if (this.#reader?.key(event)) return true;
    if (key === "g" && this.#room.me) this.#openContents();
    else if (!this.#canPaint) return false;
    else if (key === "h") this.#askForHint();
    else if (key === "c") this.#send("check");
    else if (!this.#controller.key(event)) return false;
    if (this.#reader && key !== "h") this.#closeReader();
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
    if (look) return `Opening grid ${look.round}…`;
    return room.pendingMessage(UNCONFIRMED);
  }

  #advice() {
    const { hint, errors, took_ms, helped, solved_with_you } = this.#room.view;
    const { solved, best_ms, progress, size } = this.#summary;
    if (solved) {
      const time = `Solved in ${minutes(took_ms / 1000)}${helped ? ", with help" : ""}.`;
      if (!best_ms) return time;
      if (best_ms === took_ms) return solved_with_you ? `${time} Your best time!` : time;
      return `${time} ${solved_with_you ? "Your" : "The"} best is ${minutes(best_ms / 1000)}.`;
    }
    if (hint) {
      const [row, column] = hint.where[0];
      const pointer = `Look at row ${row + 1}, column ${column + 1}.`;
      const words = hint.conclusion ?? hint.message;
      return (
        words ??
        `${pointer} ${hint.outdated ? "A friend has just painted there." : "Ask again for the reason."}`
      );
    }
    if (errors)
      return errors.length
        ? `${plural(errors.length, "square")} wrong, shown striped.`
        : "All right so far.";
    return progress === size ** 2 ? "Not right yet. Try a check, or a hint." : "";
  }

  #painting() {
    const { hint } = this.#room.view;
    const hasReasons = hint && !hint.outdated && (!hint.conclusion || hint.steps.length);
    return html`${palette(this.#controller)}
      <div class="buttons">
        ${this.#contentsButton()}
        <button class="button small" @click=${() => this.#send("check")}>${icon("check")}Check</button>
        <button class="button small purple" @click=${() => this.#askForHint()}>${icon("hint")}${hasReasons ? "Why?" : "Hint"}</button>
      </div>`;
  }

  #resting() {
    const room = this.#room;
    const { grids, round } = room.view;
    if (!room.me) return html`<p class="status">You are watching.</p>`;
    const numbers = grids.map((_, index) => ((round + index) % grids.length) + 1);
    const next = numbers.find((number) => !grids[number - 1].solved);
    const finish = html`<button class="button green" @click=${() => room.send({ type: "finish" })}>Finish</button>`;
    return html`<h2 class="winner">${next ? "Beautiful!" : "The whole magazine!"}</h2>
      ${next ? html`<button class="button green" @click=${() => this.#send("look", { round: next })}>Next grid</button>` : nothing}
      ${!next && room.isHost ? finish : nothing} ${this.#contentsButton()}`;
  }

  #contentsButton() {
    return html`<button class="button small" @click=${() => this.#openContents()}>${icon("grids")}Grids</button>`;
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
        <span class="figure">Grid ${index + 1}${solved ? " ✓" : ""}</span>
        <small>${size}×${size} ${level}</small>
        <progress aria-hidden="true" max=${size ** 2} value=${progress}></progress>
        <small>${best_ms ? `best ${minutes(best_ms / 1000)}` : nothing}</small>
        <small>${room.view.players.length > 1 ? here.map(({ id }) => room.nameOf(id)).join(", ") : nothing}</small>
      </button>`;
    };
    room.setDialog(() =>
      titledDialog(
        room,
        html`<bdi>${room.view.title}</bdi>`,
        html`<div class="grid-list">${room.view.grids.map(entry)}</div>`,
      ),
    );
  }

  /** @param {"look" | "check" | "hint" | "wipe"} type @param {Partial<CursorView>} fields */
  #send(type, fields = {}) {
    this.#room.send({ type, round: this.#room.view.round, ...fields });
  }
}
