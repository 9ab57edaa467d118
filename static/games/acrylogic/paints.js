// The numbers, colors, squares and borders of each size of grid.

import { t } from "../../i18n.js";

/**
 * @import { MarkView, SquareView } from "../../wire.js"
 *
 * @typedef {MarkView["between"]} Border
 * @typedef {Border[0]} Square a row and a column
 * @typedef {NonNullable<SquareView["color"]>} Color
 * @typedef {Exclude<MarkView["value"], number>} Mix
 */

/** @type {Color[]} */
const COLORS = ["yellow", "blue", "red", "white", "black"];
/** @type {Record<string, Mix>} */
const SECONDARIES = { "blue yellow": "green", "red yellow": "orange", "blue red": "purple" };

/** @param {number} size */
export function numbers(size) {
  return Array.from({ length: size }, (_, index) => (size === 5 ? index : index + 1));
}

/** @param {number} size */
export function colors(size) {
  return COLORS.slice(0, size);
}

/** @param {Mix} color */
export function letter(color) {
  return t(`letter-${color}`);
}

/** @param {Mix} color */
export function colorName(color) {
  return t(`color-${color}`);
}

/** A number or a color, as it is spoken. @param {MarkView["value"]} value */
export function spoken(value) {
  return typeof value === "number" ? String(value) : colorName(value);
}

/** In lower case. It is the end of its letter, unless that is another paint's, as in "Or".
 * @param {Mix} color */
export function keyOf(color) {
  const written = letter(color).toLowerCase();
  const last = written.slice(-1);
  const others = [...COLORS, ...Object.values(SECONDARIES)].filter((one) => one !== color);
  return others.some((one) => letter(one).toLowerCase() === last) ? written[0] : last;
}

/** For a sentence about the keys. One that is not its paint's whole letter says which it paints.
 * @param {number} size */
export function paintKeys(size) {
  const explained = colors(size).map((color) => {
    const key = keyOf(color).toUpperCase();
    return key === letter(color) ? key : `${key} (${colorName(color)})`;
  });
  return explained.join(", ");
}

/** @param {Color} first @param {Color} second @returns {Mix} */
export function mix(first, second) {
  if (first === "black" || second === "black") return "black";
  if (first === "white") return second;
  return SECONDARIES[[first, second].sort().join(" ")] ?? first;
}

/** Each two of these, a thing with itself included. @template T @param {T[]} things */
export function pairsOf(things) {
  return things.flatMap((first, index) => things.slice(index).map((second) => [first, second]));
}

/** In reading order. @param {number} size @returns {Border[]} */
export function borders(size) {
  const indices = [...Array(size).keys()];
  /** @type {(row: number, column: number, down: number) => Border} */
  const border = (row, column, down) => [
    [row, column],
    [row + down, column + 1 - down],
  ];
  return indices.flatMap((row) => [
    ...indices.slice(0, -1).map((column) => border(row, column, 0)),
    ...(row + 1 < size ? indices.map((column) => border(row, column, 1)) : []),
  ]);
}

/** @param {Square | null | undefined} a @param {Square} b */
export function same(a, b) {
  return a?.[0] === b[0] && a[1] === b[1];
}

/** @param {Border} a @param {Border} b */
export function sameBorder(a, b) {
  return same(a[0], b[0]) && same(a[1], b[1]);
}

/** What differs from the solution. What is missing is no error.
 * @param {SquareView[][]} squares @param {SquareView[][]} solution @returns {Square[]} */
export function wrongSquares(squares, solution) {
  return squares.flatMap((cells, row) =>
    cells.flatMap(({ number, color }, column) => {
      const right = solution[row][column];
      const isRight = [null, right.number].includes(number) && [null, right.color].includes(color);
      return isRight ? [] : [/** @type {Square} */ ([row, column])];
    }),
  );
}
