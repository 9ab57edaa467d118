import assert from "node:assert/strict";
import { test } from "node:test";
import { Cursor } from "../../static/games/acrylogic/editor/cursor.js";
import { Draft } from "../../static/games/acrylogic/editor/draft.js";
import { press } from "../../static/games/acrylogic/editor/keys.js";
import { memoryStorage } from "./storage.js";

globalThis.localStorage = memoryStorage();

/** Types into a blank 4×4, and gives the first five borders. A number among the keys is a wait. */
function typed(...keys) {
  const cursor = new Cursor(new Draft("draft", { id: null, title: "", grids: [] }));
  let timeStamp = 0;
  for (const key of keys) {
    if (typeof key === "number") timeStamp += key;
    else {
      const target = { matches: () => false };
      press(cursor, { key: key.replace("^", ""), ctrlKey: key[0] === "^", timeStamp, target });
    }
  }
  const marks = cursor.borders.slice(0, 5).map((between) => cursor.markOn(between));
  return marks.map((mark) => (mark ? `${mark.crossed ? "x" : ""}${mark.value}` : "-")).join(" ");
}

for (const [behavior, keys, marks] of [
  ["digits and letters mark, and a dash skips", [..."4-gw"], "4 - green white -"],
  ["a mark that this size cannot have is ignored", [..."9k3"], "3 - - - -"],
  ["Or is one orange", [..."Or5"], "orange 5 - - -"],
  ["a small o and an r are two marks", [..."or"], "orange red - - -"],
  ["an x crosses the mark that follows at once", [..."4x3"], "4 x3 - - -"],
  ["an x and a space cross the mark before", [..."4x 3"], "x4 3 - - -"],
  ["an x and a wait cross the mark before", [..."4x", 900, "3"], "x4 3 - - -"],
  ["Delete clears the selected border", [..."45", "ArrowLeft", "Delete"], "4 - - - -"],
  ["the down arrow goes to the row of borders below", ["4", "ArrowDown", "5"], "4 - - - 5"],
  ["undo goes back to where the mark was", [..."45", "^z", "6"], "4 6 - - -"],
  ["redo follows undo", [..."45", "^z", "^z", "^y"], "4 - - - -"],
]) {
  test(behavior, () => assert.equal(typed(...keys), marks));
}

test("a draft is found again with its undo history", () => {
  typed(..."45");
  const draft = Draft.find("draft");
  draft.undo();
  assert.deepEqual(
    draft.grids[0].marks.map(({ value }) => value),
    [4],
  );
});
