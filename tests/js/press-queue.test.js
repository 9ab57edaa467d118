import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { GATHER_MS, LONGEST_WAIT_MS, PressQueue } from "../../static/room/sharing/press-queue.js";

/** A queue whose time, and whose answers, come when the test says. */
function table(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const [queue, sent, answers] = [new PressQueue(), [], []];
  const press = (name, at) =>
    queue.add(at, () => {
      sent.push(name);
      return new Promise((resolve) => answers.push(resolve));
    });
  const gather = () => {
    t.mock.timers.tick(GATHER_MS);
    return settled();
  };
  const answer = () => {
    answers.shift()();
    return settled();
  };
  return { sent, press, gather, answer };
}

test("presses go by their own times, each once the last has its answer", async (t) => {
  const { sent, press, gather, answer } = table(t);
  press("Cy", 1002);
  press("Ada", 1000);
  await gather();
  press("Ben", 1001);
  await gather();
  assert.deepEqual(sent, ["Ada"]);
  await answer();
  assert.deepEqual(sent, ["Ada", "Ben"]);
  await answer();
  assert.deepEqual(sent, ["Ada", "Ben", "Cy"]);
});

test("a press that is never answered holds up the next for only so long", async (t) => {
  const { sent, press, gather } = table(t);
  press("Ada", 1000);
  press("Ben", 1001);
  await gather();
  t.mock.timers.tick(LONGEST_WAIT_MS - 1);
  await settled();
  assert.deepEqual(sent, ["Ada"]);
  t.mock.timers.tick(1);
  await settled();
  assert.deepEqual(sent, ["Ada", "Ben"]);
});

for (const [lots, first] of [
  [[0.2, 0.7], "Ada"],
  [[0.7, 0.2], "Ben"],
]) {
  test(`a dead heat goes by lot, here to ${first}`, async (t) => {
    const { sent, press, gather } = table(t);
    t.mock.method(Math, "random", () => lots.shift());
    press("Ada", 1000);
    press("Ben", 1000);
    await gather();
    assert.deepEqual(sent, [first]);
  });
}
