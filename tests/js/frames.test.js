import assert from "node:assert/strict";
import { test } from "node:test";
import { applyPatch, parseFrame } from "../../static/room/socket/frames.js";
import { Stopwatch, Timer } from "../../static/room/socket/timer.js";

const replace = (path, value) => ({ op: "replace", path, value });

test("a patch replaces values at any depth, in order, and leaves the old view whole", () => {
  const view = { phase: "lobby", players: [{ score: 0 }, { score: 1 }] };
  const before = structuredClone(view);
  const patch = [replace("/players/1/score", 2), replace("/phase", "a"), replace("/phase", null)];
  assert.deepEqual(applyPatch(view, patch), { phase: null, players: [{ score: 0 }, { score: 2 }] });
  assert.deepEqual(view, before);
});

test("what a patch does not touch stays the same object, so a clock keeps running", () => {
  const view = parseFrame('{"ends_in_ms": 5000, "players": [{"score": 0}, {"score": 1}]}');
  const patched = applyPatch(view, [replace("/players/1/score", 2)]);
  assert.equal(patched.ends_in_ms, view.ends_in_ms);
  assert.equal(patched.players[0], view.players[0]);
});

test("times left and times passed become clocks, and other times stay numbers", () => {
  const view = parseFrame(
    '{"call": {"ends_in_ms": 0}, "back_in_ms": null, "running_ms": 7, "took_ms": 9}',
  );
  assert.ok(view.call.ends_in_ms instanceof Timer);
  assert.ok(view.running_ms instanceof Stopwatch);
  assert.deepEqual([view.back_in_ms, view.took_ms], [null, 9]);
});

test("a clock in a patch counts down from when it arrived", (t) => {
  let now = 1000;
  t.mock.method(performance, "now", () => now);
  const changes = [replace("/ends_in_ms", 3000), replace("/call", { ends_in_ms: 500 })];
  const view = applyPatch({ ends_in_ms: null, call: null }, parseFrame(JSON.stringify(changes)));
  now += 1200;
  assert.deepEqual([view.ends_in_ms.left, view.call.ends_in_ms.left], [1800, 0]);
});
