// Acrylogic's lesson: a sum, a mix and a crossed mark, on one 3×3 grid that fills as it goes.

import { t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { drawGrid } from "./grid.js";
import { GridController } from "./grid-controller.js";
import { colorName, mix, numbers, paintKeys, same } from "./paints.js";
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
    name: t("lesson-acrylogic-sum"),
    given: [[0, 0]],
    mark: mark([0, 0], [0, 1], 5),
    part: "number",
    task: t("lesson-acrylogic-sum-task"),
    whyNot: (number) => t("lesson-acrylogic-sum-wrong", { number, sum: 2 + number }),
    praise: t("lesson-acrylogic-sum-praise"),
  },
  {
    name: t("lesson-acrylogic-mix"),
    given: [[0, 2]],
    mark: mark([0, 2], [1, 2], "green"),
    part: "color",
    task: t("lesson-acrylogic-mix-task"),
    whyNot: (color) =>
      t("lesson-acrylogic-mix-wrong", {
        color: colorName(color),
        mix: colorName(mix("yellow", color)),
      }),
    praise: t("lesson-acrylogic-mix-praise"),
  },
  {
    name: t("lesson-acrylogic-cross"),
    given: [
      [1, 0],
      [2, 0],
    ],
    mark: mark([2, 0], [2, 1], 3, true),
    part: "number",
    task: t("lesson-acrylogic-cross-task"),
    whyNot: (number) =>
      number === 2 ? t("lesson-acrylogic-cross-wrong") : t("lesson-acrylogic-cross-taken"),
    praise: t("lesson-acrylogic-cross-praise"),
  },
];

export const KEYS = markup("lesson-acrylogic-keys", {
  digits: verbatim(numbers(3).join(", ")),
  letters: verbatim(paintKeys(3)),
});

export const RECAP = [t("lesson-acrylogic-recap-pairs"), t("lesson-acrylogic-recap-announce")];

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
        lesson.nudge(t(`lesson-acrylogic-tap-first-${part}`));
      } else if (chosen !== part) {
        lesson.nudge(t(`lesson-acrylogic-needs-${part}`));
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
    spoken: [t("lesson-acrylogic-where", { row: row + 1, column: column + 1 }), " ", KEYS],
    key: (event) => controller.key(event),

    stage: (passed) => html`<div class="lesson-grid">
      ${drawGrid(grid, { squares, ...(passed ? {} : picking()) })}
      ${passed ? nothing : asking}
    </div>`,

    dock: (onward) => html`<div class="lesson-paints">${onward ?? palette(controller)}</div>`,
  };
}
