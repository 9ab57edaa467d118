import assert from "node:assert/strict";
import { test } from "node:test";
import { meanings, typed, usePaintsOf } from "./editor-typing.js";

usePaintsOf("fr");

for (const [behavior, keys, marks] of [
  ["a letter typed as the screen shows it is one mark", [..."BcViOr4"], "white purple orange 4 -"],
  ["small letters are a mark each", [..."bcvi"], "blue white green purple -"],
  ["so are capitals", [..."BCVI"], "blue white green purple -"],
  ["a space keeps two marks apart", [..."B c"], "blue white - - -"],
  ["a cross stays on a mark of two letters", [..."4xBcVix 3"], "4 xwhite xpurple 3 -"],
  ["an undo between the letters parts them", ["4", "B", "^z", "c"], "4 white - - -"],
  ["Ctrl+C and Ctrl+V are the browser's", ["^c", "^v"], "- - - - -"],
]) {
  test(behavior, () => assert.equal(typed(keys), marks));
}

test("each color and the cross have a key of their own", () => {
  assert.deepEqual(meanings(), {
    j: "yellow",
    b: "blue",
    r: "red",
    c: "white",
    n: "black",
    v: "green",
    o: "orange",
    i: "purple",
    x: "x3",
  });
});
