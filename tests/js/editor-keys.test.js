import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../../static/games/acrylogic/editor/draft.js";
import { meanings, typed, usePaintsOf } from "./editor-typing.js";

usePaintsOf("en");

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
  [
    "a Russian layout goes by position",
    ["н@KeyY", "ч@KeyX", " ", "Щ@KeyO", "к@KeyR"],
    "xyellow orange - - -",
  ],
  ["so do its shortcuts", ["4", "5", "^я@KeyZ", "^я@KeyZ", "^н@KeyY"], "4 - - - -"],
  [
    "AZERTY needs no Shift, and skips beside its 0",
    ["'@Digit4", ")@Minus", "-@Digit6"],
    "4 - 6 - -",
  ],
  ["the number pad marks and skips", ["4@Numpad4", "-@NumpadSubtract", "5@Numpad5"], "4 - 5 - -"],
]) {
  test(behavior, () => assert.equal(typed(keys), marks));
}

test("each color and the cross have a key of their own", () => {
  assert.deepEqual(meanings(), {
    y: "yellow",
    b: "blue",
    r: "red",
    w: "white",
    k: "black",
    g: "green",
    o: "orange",
    p: "purple",
    x: "x3",
  });
});

test("a draft is found again with its undo history", () => {
  typed("45");
  const draft = Draft.find("draft");
  draft.undo();
  assert.deepEqual(
    draft.grids[0].marks.map(({ value }) => value),
    [4],
  );
});
