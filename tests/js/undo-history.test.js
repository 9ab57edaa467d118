import assert from "node:assert/strict";
import { test } from "node:test";
import { UndoHistory } from "../../static/games/acrylogic/undo-history.js";

const always = () => true;

function stroke(column, before = null, after = 1) {
  return { type: "paint", at: [0, column], before: { number: before }, after: { number: after } };
}

function historyOf(...columns) {
  const history = new UndoHistory();
  for (const column of columns) history.add(stroke(column));
  return history;
}

test("undo reverses the latest stroke, and redo brings it back", () => {
  const history = historyOf(0, 1);
  assert.deepEqual(history.reverse("undo", always), stroke(1, 1, null));
  assert.deepEqual(history.reverse("undo", always), stroke(0, 1, null));
  assert.equal(history.reverse("undo", always), undefined);
  assert.deepEqual(history.reverse("redo", always), stroke(0));
  assert.deepEqual(history.reverse("redo", always), stroke(1));
});

test("a new stroke leaves nothing to redo", () => {
  const history = historyOf(0);
  history.reverse("undo", always);
  assert.ok(history.has("redo", always));
  history.add(stroke(2));
  assert.ok(!history.has("redo", always));
});

test("a stroke that a friend has painted over is skipped and forgotten", () => {
  const history = historyOf(0, 1);
  assert.deepEqual(
    history.reverse("undo", ({ at }) => at[1] !== 1),
    stroke(0, 1, null),
  );
  assert.ok(!history.has("undo", always));
});

test("only the last 300 strokes are kept", () => {
  const history = historyOf(...Array(301).keys());
  assert.ok(!history.has("undo", ({ at }) => at[1] === 0));
  assert.ok(history.has("undo", ({ at }) => at[1] === 1));
});
