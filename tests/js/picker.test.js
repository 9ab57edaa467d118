import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Picker } from "../../static/games/acuity/picker.js";
import {
  afterTurn,
  covers,
  freeSpots,
  places,
  pulls,
  read,
  symbolAt,
} from "../../static/games/acuity/places.js";
import { addMessages } from "../../static/i18n.js";

addMessages(
  "en",
  readFileSync(new URL("../../locales/en/common/acuity.ftl", import.meta.url), "utf8"),
);

/** A square board whose symbols all differ, so that each can be followed through a turn. */
function squareBoard(size) {
  return Array.from({ length: size * size }, (_, index) => ({
    row: Math.floor(index / size),
    column: index % size,
    tile: String.fromCharCode(...[0, 1, 2, 3].map((quarter) => 256 + 4 * index + quarter)),
  }));
}

const BOARD = squareBoard(3);

function newPicker(options) {
  return new Picker({ board: () => BOARD, redraw() {}, say() {}, ...options });
}

const at = (row, column, turn = null) => ({ row, column, turn });

test("a 6×6 board has 85 places", () => {
  assert.equal(places(squareBoard(6)).length, 85);
});

test("a touch snaps to the nearest place, and never to a single tile", () => {
  for (const [y, x, place] of [
    [2.2, 1.9, at(1, 1)],
    [1, 1.1, at(0, 1)],
    [9, 4.2, at(4, 3)],
  ]) {
    const picker = newPicker();
    picker.touch(y, x);
    assert.deepEqual(picker.match, place);
  }
});

test("only places that are allowed can be picked", () => {
  const picker = newPicker({ allowed: ({ row }) => row >= 3 });
  picker.touch(1, 2);
  assert.deepEqual(picker.match, at(3, 1));
});

test("at every place, tapping a neighboring symbol turns that symbol into the place", () => {
  for (const place of places(BOARD)) {
    assert.equal(pulls(place).length, place.row % 2 && place.column % 2 ? 8 : 4);
    for (const { from } of pulls(place)) {
      assert.ok(!covers(place, from));
      const picker = newPicker();
      picker.touch(place.row + 1, place.column + 1);
      picker.touch(from.row + 0.5, from.column + 0.5);
      assert.deepEqual({ ...picker.match, turn: null }, at(place.row, place.column));
      const shown = read(afterTurn(BOARD, picker.match.turn), place);
      assert.ok(shown.includes(symbolAt(BOARD, from.row, from.column)));
    }
  }
});

test("a finger that trembles on a symbol keeps the turn, and one that slides off moves on", () => {
  const picker = newPicker();
  picker.touch(1, 2);
  picker.touch(0.5, 0.5);
  picker.touch(0.9, 0.7, true);
  assert.deepEqual(picker.match, at(0, 1, { row: 0, column: 0, direction: "clockwise" }));
  picker.touch(2, 1, true);
  assert.deepEqual(picker.match, at(1, 0));
});

test("choosing a turn again takes it back", () => {
  const picker = newPicker();
  const turn = { row: 0, column: 1, direction: "counterclockwise" };
  picker.touch(1, 2);
  picker.toggleTurn(turn);
  assert.deepEqual(picker.match, at(0, 1, turn));
  picker.toggleTurn(turn);
  assert.deepEqual(picker.match, at(0, 1));
});

test("arrows skip single tiles, stop at the edge, and say where they are", () => {
  const said = [];
  const picker = newPicker({ say: (words) => said.push(words.split(". ")[1]) });
  picker.touch(1, 2);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown"]) picker.key({ key });
  assert.deepEqual(said, ["Row 1, column 4", "Row 1, column 4", "Row 2, column 4"]);
  assert.equal(picker.key({ key: "q" }), false);
});

test("T goes through every turn and back to none, and with Shift the other way", () => {
  const picker = newPicker();
  picker.touch(1, 2);
  const pressT = (shiftKey) => picker.key({ key: "t", shiftKey }) && picker.match.turn;
  const turns = pulls(picker.match).map(({ turn }) => turn);
  assert.deepEqual(
    [...turns, null].map(() => pressT(false)),
    [...turns, null],
  );
  assert.deepEqual(pressT(true), turns.at(-1));
});

test("a tile can be laid wherever it shares a side with the board", () => {
  const spots = freeSpots(squareBoard(2)).map(({ row, column }) => `${row},${column}`);
  assert.equal(spots.join(" "), "-1,0 -1,1 0,-1 0,2 1,-1 1,2 2,0 2,1");
});
