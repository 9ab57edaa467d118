// Acrylogic's lesson: a sum, a mix and a crossed mark, on one 3×3 grid that fills as it goes.

import { html, nothing } from "../../vendor/lit-html.js";
import { drawGrid } from "./grid.js";
import { GridController } from "./grid-controller.js";
import { mix, same } from "./paints.js";
import { palette } from "./palette.js";

/**
 * @import { Exercise, LessonControls } from "../../lessons/lesson.js"
 * @import { MarkView, SquareView } from "../../wire.js"
 * @import { Color, Square } from "./paints.js"
 *
 * @typedef {object} LessonStep
 * @property {string} name
 * @property {Square[]} given painted from this step on
 * @property {MarkView} mark its second square is the one to finish
 * @property {"number" | "color"} part what that square lacks
 * @property {string} task
 * @property {(value: any) => string} whyNot
 * @property {string} praise
 */

export const SOLUTION = [
  ["2 yellow", "3 blue", "1 yellow"],
  ["3 red", "3 yellow", "2 blue"],
  ["1 blue", "1 red", "2 red"],
].map((cells) =>
  cells.map((words) => ({
    number: Number(words[0]),
    color: /** @type {Color} */ (words.slice(2)),
  })),
);

/** @type {(first: Square, second: Square, value: MarkView["value"], crossed?: boolean) => MarkView} */
const mark = (first, second, value, crossed = false) => ({
  between: [first, second],
  value,
  crossed,
});

/** @type {LessonStep[]} */
export const STEPS = [
  {
    name: "Sum",
    given: [[0, 0]],
    mark: mark([0, 0], [0, 1], 5),
    part: "number",
    task: "The 5 is the sum of the two squares it touches. Tap the square with the “?”, then its number.",
    whyNot: (number) => `2 and ${number} make ${2 + number}. What do you add to 2 to make 5?`,
    praise: "Yes! 2 and 3 make 5. A number on a border is always a sum.",
  },
  {
    name: "Mix",
    given: [[0, 2]],
    mark: mark([0, 2], [1, 2], "green"),
    part: "color",
    task: "The green dab is the mix of two squares’ colors. Tap the square with the “?”, then its color.",
    whyNot: (color) =>
      `Yellow and ${color} make ${mix("yellow", color)}. Which paint turns yellow into green?`,
    praise: "Yes! Yellow and blue make green. A color on a border is always a mix.",
  },
  {
    name: "Cross",
    given: [
      [1, 0],
      [2, 0],
    ],
    mark: mark([2, 0], [2, 1], 3, true),
    part: "number",
    task: "A crossed 3 means the sum is not 3. And no two squares may be alike. Tap the “?”, then its number.",
    whyNot: (number) =>
      number === 2
        ? "1 and 2 make 3, and the cross says the sum is not 3. Try another number."
        : "There is a red 3 already, and each pair appears only once. Try another number.",
    praise: "Yes! The cross rules out 2, and the red 3 is taken. That leaves a red 1.",
  },
];

export const KEYS = "Keys: arrows move, 1, 2, 3 and Y, B, R paint.";

export const RECAP = [
  "A real grid starts empty. Give every square a number and a color.",
  "Use each pair exactly once. Rows and columns may repeat a number or a color.",
  "In Speed Painting, press Announce when your grid is full. Mistakes cost points.",
];

/** The grid as a step begins. @param {number} index @returns {SquareView[][]} */
export function squaresAt(index) {
  const steps = STEPS.slice(0, index + 1);
  const painted = steps.flatMap(({ given, mark }) => [...given, mark.between[1]]);
  return SOLUTION.map((cells, row) =>
    cells.map((paint, column) => {
      if (!painted.some((at) => same(at, [row, column]))) return { number: null, color: null };
      const { mark, part } = STEPS[index];
      return same(mark.between[1], [row, column]) ? { ...paint, [part]: null } : paint;
    }),
  );
}

/** @param {number} index @param {LessonControls} lesson @returns {Exercise} */
export function exercise(index, lesson) {
  const { mark, part, whyNot } = STEPS[index];
  const [row, column] = mark.between[1];
  const grid = { size: 3, marks: STEPS.slice(0, index + 1).map((step) => step.mark) };
  const squares = squaresAt(index);
  const pencil = squares.map((cells) => cells.map(() => ({ numbers: [], colors: [] })));

  /** @type {any} Just enough of a room for the controller. */
  const room = { view: { grid, squares, pencil }, pending: () => [], redraw: lesson.redraw };
  const controller = new (class extends GridController {
    /** @param {"number" | "color"} chosen @param {number | string} value */
    choose(chosen, value) {
      if (!same(this.selected, [row, column])) {
        lesson.nudge(`First tap the square with the “?”, and then choose its ${part}.`);
      } else if (chosen !== part) {
        lesson.nudge(`This square has its ${chosen} already. It still needs a ${part}.`);
      } else if (value !== SOLUTION[row][column][part]) {
        lesson.nudge(whyNot(value));
      } else {
        squares[row][column] = SOLUTION[row][column];
        lesson.pass();
      }
    }

    // A wrong answer is never painted, and the lesson is its own aid, so these keys do nothing.
    erase() {}
    togglePencil() {}
    openAid() {}
  })(room);

  // The controller starts on the first square, where an outline would draw the eye from the "?".
  const untouched = controller.selected;
  const picking = () => ({
    selected: controller.selected === untouched ? null : controller.selected,
    select: (/** @type {Square} */ at) => controller.select(at),
  });

  const asking = html`<span class="asking ${part === "number" ? SOLUTION[row][column].color : "beside"}"
    aria-hidden="true" .style=${`--row: ${row}; --column: ${column}`}>?</span>`;

  return {
    spoken: `The question mark is in row ${row + 1}, column ${column + 1}. ${KEYS}`,
    key: (event) => controller.key(event),

    stage: (passed) => html`<div class="lesson-grid">
      ${drawGrid(grid, { squares, ...(passed ? {} : picking()) })}
      ${passed ? nothing : asking}
    </div>`,

    dock: (onward) => html`<div class="lesson-paints">${onward ?? palette(controller)}</div>`,
  };
}
