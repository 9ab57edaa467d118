// The sprint: everyone hunts the same tile and answers in private, with no call.

import { signed, t } from "../../i18n.js";
import { say } from "../../room/page/notices.js";
import { sound } from "../../room/page/sounds.js";
import { countdown } from "../../room/page/widgets.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { drawBoard, drawPile, drawTile } from "./board.js";
import { hasNoEdge, ownRules, tags } from "./helps.js";
import { isMainKey, isRepeated, shortcutOf } from "./keys.js";
import { backIn, matchingControls } from "./matching.js";
import { Picker } from "./picker.js";
import { recordNote } from "./record.js";
import {
  drawFinds,
  duration,
  isAlone,
  matchesToShow,
  runningTotal,
  scoreBeforeTile,
  soloResult,
  stillLooking,
  tileOfPile,
} from "./sprint-finds.js";
import { findInWords, huntInWords, huntSummary } from "./sprint-summary.js";
import { tileInWords } from "./symbols.js";

/**
 * @import { Play, Room, Scene } from "../../room/room.js"
 * @import { SprintCommand, SprintPlayer, SprintView } from "../../wire.js"
 */

/** @implements {Play} */
export class Sprint {
  #room;
  #picker;

  /** @param {Room<SprintView, SprintCommand>} room */
  constructor(room) {
    this.#room = room;
    this.#picker = new Picker({ board: () => room.view.board, redraw: room.redraw, say });
  }

  /** @returns {Scene} */
  scene() {
    const { view } = this.#room;
    const tileClock = view.phase === "looking" ? view.ends_in_ms : null;
    return {
      title: html`${t("variation-sprint")} <small>${tileOfPile(view)}</small>`,
      clock: isAlone(view) ? runningTotal(view) : tileClock,
      stage: this.#stage(),
      dock: this.#dock(),
      describe: (player) => describe(view, player),
    };
  }

  /** Only someone who plays alone has a time in place of a ranking. */
  get ending() {
    return isAlone(this.#room.view) ? () => this.#soloEnding() : undefined;
  }

  /** @param {SprintView} before */
  changed(before) {
    const room = this.#room;
    const { view } = room;
    const isSameTile = view.tile_number === before.tile_number;
    // A place picked for one tile must never be shown for the next.
    if (!isSameTile || !this.#isHunting) this.#picker.match = null;
    if (view.tile && !(isSameTile && before.tile)) {
      say(t("acuity-find", { symbols: tileInWords(view.tile) }));
      sound("go");
    }
    if (view.early_look_ends_in_ms && !before.early_look_ends_in_ms && !view.tile)
      say(t("acuity-early-look"));
    if (view.misses > (isSameTile ? before.misses : 0)) {
      say(t("acuity-no-match"));
      sound("woops");
    }
    if (isSameTile && before.back_in_ms && this.#canShow) say(t("sprint-back-in"));
    if (view.find && !(isSameTile && before.find)) {
      say(findInWords(room, view.find));
      sound("win");
    }
    if (view.last && !isSameTile) {
      say(huntInWords(room, view.last));
      // The match that ends a tile comes in the same view as that end.
      if (room.me?.found && !before.find) sound("win");
    }
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.ctrlKey || event.metaKey) return false;
    if (isRepeated(event)) return true;
    if (shortcutOf(event) === "second" && this.#canPass) this.#pass();
    else if (!this.#canShow) return false;
    else if (isMainKey(event)) this.#show();
    else return this.#picker.key(event);
    return true;
  }

  get #isHunting() {
    const { view, me } = this.#room;
    return !!view.tile && !!me && !me.found && !me.passed;
  }

  get #canPass() {
    const room = this.#room;
    const sent = [...room.pending("show"), ...room.pending("pass")];
    return this.#isHunting && !sent.some((one) => one.tile_number === room.view.tile_number);
  }

  get #canShow() {
    return this.#canPass && !this.#room.view.back_in_ms;
  }

  #show() {
    const { match } = this.#picker;
    if (!match) return;
    this.#picker.match = null;
    const { tile_number } = this.#room.view;
    // The connection fills in the reaction time.
    this.#room.send({ type: "show", tile_number, ...match, reaction_ms: null });
  }

  #pass() {
    this.#picker.match = null;
    this.#room.send({ type: "pass", tile_number: this.#room.view.tile_number });
    say(t("sprint-you-passed"));
  }

  /** A finder's own match is not drawn until the tile is over, since a neighbor would see it. */
  #stage() {
    const room = this.#room;
    const { view } = room;
    if (view.phase === "countdown") return countdown(view.ends_in_ms, t("acuity-ready"));
    if (view.last) {
      const own = view.last.finds.find(({ player }) => player === view.you);
      return drawFinds(room, view.last, own?.match ?? matchesToShow(view.last)[0]);
    }
    return drawBoard(view.board, {
      match: this.#picker.match,
      noEdge: hasNoEdge(view),
      pullable: this.#picker.pullable,
      touch: this.#canShow ? this.#picker.touch.bind(this.#picker) : null,
    });
  }

  #dock() {
    const room = this.#room;
    const { view } = room;
    const clock = view.early_look_ends_in_ms ?? view.ends_in_ms;
    const fuse =
      view.phase === "countdown"
        ? nothing
        : html`<time-left class="fuse" .timer=${clock}></time-left>`;
    if (view.last) return huntSummary(room, view.last, fuse);
    const drawn = view.tile ? drawTile(view.tile, "face-up") : drawPile(view.pile);
    if (!this.#isHunting)
      return html`<div class="hunt watching sprint">
        <div class="status">${this.#status()}${fuse}</div><div class="drawn">${drawn}</div>
      </div>`;
    return matchingControls(room, {
      picker: this.#picker,
      prompt: view.back_in_ms
        ? backIn(view.back_in_ms)
        : html`${t("acuity-tap-pattern")} <small>${ownRules(view)}</small>`,
      drawn,
      second: { label: t("sprint-pass"), act: this.#canPass ? () => this.#pass() : null },
      show: this.#canShow ? () => this.#show() : null,
      fuse,
    });
  }

  /** What is going on, for anyone with nothing to do just now. */
  #status() {
    const room = this.#room;
    const { view, me } = room;
    if (view.phase !== "looking") return html`<span>${t("acuity-find-each")}</span>`;
    if (!view.tile) return html`<span>${t("acuity-early-look")}</span>`;
    const own = view.find ? findInWords(room, view.find) : t("sprint-you-passed");
    return html`<span>${me ? own : t("acuity-who-first")}</span>
      <small>${t("sprint-still-looking", { n: stillLooking(view).length })}</small>`;
  }

  #soloEnding() {
    const room = this.#room;
    const { headline, totals } = soloResult(room.view);
    const { summary, policy } = room.view;
    // Nobody has chosen the settings of a room with no host, so there is no advice to give on them.
    if (policy && !summary?.record) return { headline, body: totals };
    const note =
      summary?.record || summary?.is_off_the_records
        ? recordNote(room, duration)
        : html`<small>${t("sprint-record-needs")}</small>`;
    return { headline, body: html`${totals}${note}` };
  }
}

/** @param {SprintView} view @param {SprintPlayer} player @returns {ReturnType<Scene["describe"]>} */
function describe(view, player) {
  const score = view.last ? player.score : scoreBeforeTile(player);
  if (player.found) {
    const doing = html`<b class="gain" translate="no" dir="ltr">${signed(player.points)}</b>`;
    return { score, doing, mood: player.order === 1 ? "lit" : undefined };
  }
  if (player.passed) return { score, doing: t("sprint-is-passing"), mood: "out" };
  return { score, doing: tags(view, player.id).join(", ") || undefined };
}
