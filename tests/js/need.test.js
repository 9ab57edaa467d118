import assert from "node:assert/strict";
import test from "node:test";
import { byNeed, nextToGetStuck } from "../../static/room/host/need.js";

const NOW = 1_000_000;

function needs(...rows) {
  const players = rows.map(([id, , , connected = true]) => ({ id, connected }));
  const struggles = rows.map(([player, seconds, mistakes]) => ({
    player,
    running_ms: { startedAt: NOW - 1000 * seconds },
    mistakes,
  }));
  return byNeed(struggles, [...players, { id: "done", connected: true }], NOW);
}

test("the stuck come first, the others keep their seats' order, and the absent come last", () => {
  const sorted = needs(
    ["away", 500, 0, false],
    ["quick", 1, 0],
    ["slow", 44, 0],
    ["guessing", 1, 3],
    ["frozen", 90, 0],
  );
  assert.deepEqual(
    sorted.map(({ player, isStuck }) => [player.id, isStuck]),
    [
      ["frozen", true],
      ["guessing", true],
      ["quick", false],
      ["slow", false],
      ["away", false],
    ],
  );
});

test("the list is due again when the next one gets stuck", () => {
  assert.equal(nextToGetStuck(needs(["a", 10, 0], ["b", 10, 1], ["c", 99, 0]), NOW), 20_000);
  assert.equal(nextToGetStuck(needs(["c", 99, 0], ["away", 0, 0, false]), NOW), Infinity);
});
