// The geometry of a board, for pointing and previews. Whether a place matches is never asked here.

import look from "./look.js";

/** @import { LaidTile, PlaceView, TurnView } from "../../wire.js" */

/** Down and right to each of a tile's letters. */
export const CLOCKWISE = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 0],
];

/** @param {PlaceView | null | undefined} a @param {PlaceView | null | undefined} b */
export function samePlace(a, b) {
  return !!a && !!b && a.row === b.row && a.column === b.column;
}

/** @param {TurnView | null | undefined} a @param {TurnView} b */
export function sameTurn(a, b) {
  return samePlace(a, b) && a?.direction === b.direction;
}

/** @param {number} row @param {number} column */
function letterIndex(row, column) {
  return CLOCKWISE.findIndex(([down, right]) => down === (row & 1) && right === (column & 1));
}

/** @param {LaidTile[]} board @param {number} row @param {number} column */
export function symbolAt(board, row, column) {
  const laid = board.find((one) => samePlace(one, { row: row >> 1, column: column >> 1 }));
  return laid?.tile[letterIndex(row, column)];
}

/** The four symbols at a place, as a tile. @param {LaidTile[]} board @param {PlaceView} place */
export function read(board, { row, column }) {
  return CLOCKWISE.map(([down, right]) => symbolAt(board, row + down, column + right)).join("");
}

/** @param {LaidTile[]} board @returns {PlaceView[]} */
export function places(board) {
  return board
    .flatMap(({ row, column }) =>
      CLOCKWISE.slice(1).map(([down, right]) => ({
        row: 2 * row + down,
        column: 2 * column + right,
      })),
    )
    .filter((place) => read(board, place).length === 4);
}

/** The one whose middle is closest to a point, in symbols from the board's top left corner.
 * @param {PlaceView[]} candidates @param {number} y @param {number} x */
export function nearest(candidates, y, x) {
  const distance = (/** @type {PlaceView} */ place) =>
    Math.hypot(place.row + 1 - y, place.column + 1 - x);
  return candidates.reduce((best, place) => (distance(place) < distance(best) ? place : best));
}

/** @param {string} tile @param {TurnView["direction"]} direction */
export function turned(tile, direction) {
  const cut = look.turns[direction].cut;
  return tile.slice(cut) + tile.slice(0, cut);
}

/** @param {LaidTile[]} board @param {TurnView | null | undefined} turn */
export function afterTurn(board, turn) {
  return board.map((laid) =>
    turn && samePlace(laid, turn) ? { ...laid, tile: turned(laid.tile, turn.direction) } : laid,
  );
}

/** Where the symbol that lies here after a turn lay before it.
 * @param {PlaceView} symbol @param {TurnView | null} turn @returns {PlaceView} */
export function beforeTurn({ row, column }, turn) {
  if (!turn || !samePlace(turn, { row: row >> 1, column: column >> 1 })) return { row, column };
  const steps = look.turns[turn.direction].cut;
  const [down, right] = CLOCKWISE[(letterIndex(row, column) + steps) % 4];
  return { row: 2 * turn.row + down, column: 2 * turn.column + right };
}

/** @param {PlaceView} place @param {PlaceView} symbol */
export function covers(place, { row, column }) {
  return [row - place.row, column - place.column].every((offset) => offset === 0 || offset === 1);
}

/**
 * Each symbol that borders a place on one of its tiles is brought into it by exactly one turn.
 * @param {PlaceView} place
 * @returns {{from: PlaceView, down: number, right: number, turn: TurnView}[]}
 */
export function pulls(place) {
  return CLOCKWISE.flatMap(([down, right]) => {
    const [row, column] = [place.row + down, place.column + right];
    const tile = { row: row >> 1, column: column >> 1 };
    return /** @type {const} */ (["clockwise", "counterclockwise"]).flatMap((direction) => {
      const turn = { ...tile, direction };
      const from = beforeTurn({ row, column }, turn);
      return covers(place, from)
        ? []
        : [{ from, down: row - from.row, right: column - from.column, turn }];
    });
  });
}

/** Where a tile could be laid beside the board, in reading order. @param {LaidTile[]} board */
export function freeSpots(board) {
  /** @type {PlaceView[]} */
  const spots = [];
  for (const { row, column } of board) {
    for (const [down, right] of [
      [-1, 0],
      [0, -1],
      [0, 1],
      [1, 0],
    ]) {
      const spot = { row: row + down, column: column + right };
      if (![...board, ...spots].some((other) => samePlace(other, spot))) spots.push(spot);
    }
  }
  return spots.sort((a, b) => a.row - b.row || a.column - b.column);
}

/** Those within a square of symbols. @param {PlaceView & {size: number}} area
 * @returns {PlaceView[]} */
export function placesIn({ row, column, size }) {
  const offsets = [...Array(size - 1).keys()];
  return offsets.flatMap((down) =>
    offsets.map((right) => ({ row: row + down, column: column + right })),
  );
}
