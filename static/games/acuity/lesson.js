// Acuity's lesson: an edge, a corner and a turning match, on a board of six tiles.

import { say } from "../../room/notices.js";
import { html } from "../../vendor/lit-html.js";
import { drawBoard, drawTile } from "./board.js";
import { loupe } from "./loupe.js";
import { Picker } from "./picker.js";
import { afterTurn, read, samePlace } from "./places.js";
import { tileInWords } from "./symbols.js";

/**
 * @import { Exercise, LessonControls } from "../../lessons/lesson.js"
 * @import { MatchView } from "../../wire.js"
 */

export const BOARD = [
  ["YGRG", "GBYB", "RYGY"],
  ["BBYG", "RBYG", "RYRB"],
].flatMap((cells, row) => cells.map((tile, column) => ({ row, column, tile })));

/**
 * Each tile has just the one match on this board, so a hint never leads away from another.
 * @type {{name: string, tile: string, answer: MatchView, task: string, pick: string, hint: string,
 *   praise: string}[]}
 */
export const STEPS = [
  {
    name: "Edge",
    tile: "GGBR",
    answer: { row: 0, column: 1, turn: null },
    task: "The big tile’s pattern hides across the edge between two tiles. Spot it, then press “I see it!”",
    pick: "Now tap the middle of that place on the board, and press Show.",
    hint: "Look for two green diamonds side by side, in the bright part.",
    praise: "Yes! Two symbols from one tile and two from its neighbor make an edge match.",
  },
  {
    name: "Corner",
    tile: "BYYR",
    answer: { row: 1, column: 3, turn: null },
    task: "This one hides where four tiles meet, and it lies on its side. Any way up counts.",
    pick: "Tap the point where the four corners meet, and press Show.",
    hint: "Try the bright part, where the two stars are on top.",
    praise: "Yes! One symbol from each of four tiles makes a corner match.",
  },
  {
    name: "Turn",
    tile: "BGYY",
    answer: { row: 2, column: 1, turn: { row: 1, column: 1, direction: "clockwise" } },
    task: "This one needs a quarter turn of one tile. Find its left half: a circle above a star.",
    pick: "Tap the place. Then tap a ringed symbol to pull it in. Show when it matches.",
    hint: "Tap the bright part, then pull in the yellow star.",
    praise: "Yes! One quarter turn of one tile makes a turning match.",
  },
];

export const KEYS = "Keys: arrows move, T turns, Space calls and shows.";

export const RECAP = [
  "In a game, look first and call second. After “I see it!” you have only a few seconds to show.",
  "Right, and the tile is yours. Wrong, and you sit out until the next one.",
  "No match anywhere? Press Challenge.",
];

/** @param {string} shown @param {string} tile */
function isMirrored(shown, tile) {
  return (tile + tile).includes([...shown].reverse().join(""));
}

/** @param {number} index @param {LessonControls} lesson @returns {Exercise} */
export function exercise(index, lesson) {
  const { tile, answer, pick, hint } = STEPS[index];
  const picker = new Picker({ board: () => BOARD, redraw: lesson.redraw, say });
  let called = false;
  let hinting = false;

  function call() {
    called = true;
    lesson.tell(pick);
  }

  function show() {
    if (!picker.match) return;
    const shown = read(afterTurn(BOARD, picker.match.turn), picker.match);
    if ((tile + tile).includes(shown)) return lesson.pass();
    hinting = true;
    lesson.nudge(whatIsWrong(picker.match, shown));
  }

  /** @param {MatchView} match @param {string} shown */
  function whatIsWrong(match, shown) {
    if (!samePlace(match, answer)) {
      return `${isMirrored(shown, tile) ? "Close, but that is its mirror image." : "Not there."} ${hint}`;
    }
    return answer.turn
      ? "Right place! Now tap the star beside it to pull it in."
      : "Right place, and it needs no turn. To undo it, tap the marked symbol in the close-up.";
  }

  /** @param {number} y @param {number} x @param {boolean} isSliding */
  function touch(y, x, isSliding) {
    if (called) picker.touch(y, x, isSliding);
    else lesson.nudge("Seen it? Press “I see it!” first, and then tap the place.");
  }

  return {
    spoken: `Find, clockwise from top left: ${tileInWords(tile)}. ${KEYS}`,
    key: (event) => picker.key(event),
    enter: () => (called ? show() : call()),

    stage: (passed) =>
      drawBoard(BOARD, {
        match: picker.match,
        as: passed ? "found" : called ? "chosen" : "cursor",
        focus: hinting || passed ? [answer] : undefined,
        pullable: called && !passed && answer.turn ? picker.pullable : [],
        touch: passed ? null : touch,
      }),

    dock(onward) {
      const isShowing = called && !onward;
      const action = called
        ? html`<button class="button green main" ?disabled=${!picker.match} @click=${show}>Show</button>`
        : html`<button class="button red main" @click=${call}>I see it!</button>`;
      return html`<div class="hunt">
        ${isShowing ? loupe(picker, "Tap the place on the board!") : html`<p class="status">${onward ? "You found it!" : "Find this pattern where tiles meet."}</p>`}
        <div class="drawn">${drawTile(tile)}</div>
        <div class="actions">${onward ?? action}</div>
      </div>`;
    },
  };
}
