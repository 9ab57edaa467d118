// Acuity's lesson: an edge, a corner and a turning match, on a board of six tiles.

import { t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { say } from "../../room/page/notices.js";
import { html } from "../../vendor/lit-html.js";
import { drawBoard, drawTile } from "./board.js";
import { keyCap } from "./keys.js";
import { loupe } from "./loupe.js";
import { Picker } from "./picker.js";
import { afterTurn, read, samePlace } from "./places.js";
import { tileInWords } from "./symbols.js";

/**
 * @import { Course, Exercise, LessonControls } from "../../lessons/lesson.js"
 * @import { MatchView } from "../../wire.js"
 */

export const BOARD = [
  ["YGRG", "GBYB", "RYGY"],
  ["BBYG", "RBYG", "RYRB"],
].flatMap((cells, row) => cells.map((tile, column) => ({ row, column, tile })));

/**
 * Each tile has just the one match on this board, so a hint never leads away from another.
 * @type {{name: string, tile: string, answer: MatchView, task: string, pick: string, hint: string,
 *   praise: string, isExtra?: boolean}[]}
 */
export const STEPS = [
  {
    name: t("lesson-acuity-edge"),
    tile: "GGBR",
    answer: { row: 0, column: 1, turn: null },
    task: t("lesson-acuity-edge-task"),
    pick: t("lesson-acuity-show"),
    hint: t("lesson-acuity-edge-hint"),
    praise: t("lesson-acuity-edge-praise"),
  },
  {
    name: t("lesson-acuity-corner"),
    isExtra: true,
    tile: "BYYR",
    answer: { row: 1, column: 3, turn: null },
    task: t("lesson-acuity-corner-task"),
    pick: t("lesson-acuity-show"),
    hint: t("lesson-acuity-corner-hint"),
    praise: t("lesson-acuity-corner-praise"),
  },
  {
    name: t("lesson-acuity-turn"),
    tile: "BGYY",
    answer: { row: 2, column: 1, turn: { row: 1, column: 1, direction: "clockwise" } },
    task: t("lesson-acuity-turn-task"),
    pick: t("lesson-acuity-turn-pick"),
    hint: t("lesson-acuity-turn-hint"),
    praise: t("lesson-acuity-turn-praise"),
  },
];

export const KEYS = markup("lesson-acuity-keys", { turn: verbatim(keyCap("turn")) });

export const RECAP = [
  t("lesson-acuity-recap-look"),
  t("lesson-acuity-recap-stakes"),
  t("lesson-acuity-recap-challenge"),
];

/** A sprint has no call and no Challenge. @type {Course["VARIATIONS"]} */
export const VARIATIONS = {
  sprint: {
    RECAP: [
      t("lesson-acuity-sprint-quick"),
      t("lesson-acuity-sprint-stakes"),
      t("lesson-acuity-sprint-pass"),
    ],
    exercise: (index, lesson) => exercise(index, lesson, false),
  },
};

/** @param {string} shown @param {string} tile */
function isMirrored(shown, tile) {
  return (tile + tile).includes([...shown].reverse().join(""));
}

/** @param {number} index @param {LessonControls} lesson @returns {Exercise} */
export function exercise(index, lesson, hasCall = true) {
  const { tile, answer, hint } = STEPS[index];
  const pick = hasCall || answer.turn ? STEPS[index].pick : t("lesson-acuity-sprint-show");
  const picker = new Picker({ board: () => BOARD, redraw: lesson.redraw, say });
  let called = false;
  let hinting = false;

  function call() {
    called = true;
    lesson.tell(picker.match ? pick : t("lesson-acuity-point"));
  }

  function show() {
    if (!picker.match) return;
    const shown = read(afterTurn(BOARD, picker.match.turn), picker.match);
    if ((tile + tile).includes(shown)) return lesson.pass();
    hinting = true;
    lesson.nudge(whatIsWrong(picker.match, shown));
    if (samePlace(picker.match, answer)) return;
    say(t("lesson-acuity-where", { row: answer.row + 1, column: answer.column + 1 }));
  }

  /** @param {MatchView} match @param {string} shown */
  function whatIsWrong(match, shown) {
    if (!samePlace(match, answer)) {
      return isMirrored(shown, tile)
        ? t("lesson-acuity-mirrored", { hint })
        : t("lesson-acuity-elsewhere", { hint });
    }
    return answer.turn ? t("lesson-acuity-needs-turn") : t("lesson-acuity-needs-no-turn");
  }

  /** As in a game, the first touch calls and points.
   * @param {number} y @param {number} x @param {boolean} isSliding */
  function touch(y, x, isSliding) {
    const isFirst = !called || !picker.match;
    picker.touch(y, x, isSliding);
    if (isFirst) call();
  }

  return {
    spoken: [t("lesson-acuity-tile", { symbols: tileInWords(tile) }), " ", KEYS],
    key: (event) => picker.key(event),
    enter: () => (called ? show() : call()),

    stage: (passed) =>
      drawBoard(BOARD, {
        match: picker.match,
        as: passed ? "found" : called ? "chosen" : "cursor",
        focus: hinting || passed ? [answer] : undefined,
        pullable: called && !passed && answer.turn ? picker.pullable : [],
        isLooking: !called || passed,
        touch: passed ? null : touch,
      }),

    dock(onward) {
      const isShowing = called && !onward;
      const action =
        called || !hasCall
          ? html`<button class="button green main" ?disabled=${!picker.match} @click=${show}>${t("acuity-show")}</button>`
          : html`<button class="button red main" @click=${call}>${t("acuity-see-it")}</button>`;
      return html`<div class="hunt">
        ${isShowing ? loupe(picker, t("acuity-tap-place")) : html`<p class="status">${onward ? t("lesson-acuity-found") : t("lesson-acuity-find")}</p>`}
        <div class="drawn">${drawTile(tile)}</div>
        <div class="actions">${onward ?? action}</div>
      </div>`;
    },
  };
}
