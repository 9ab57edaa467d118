import assert from "node:assert/strict";
import { test } from "node:test";
import { MOST_PAGE_LAG_MS, ReactionClock } from "../../static/room/socket/reaction-clock.js";

/** A clock that was sent a tile at 1,000 ms, in a page whose time and frames the test moves. */
function page(t) {
  let now = 1000;
  const waiting = [];
  t.mock.method(performance, "now", () => now);
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  const clock = new ReactionClock();
  clock.show("tile 1");
  const at = (ms) => {
    now = ms;
    return clock;
  };
  const frameAt = (ms) => {
    at(ms);
    for (const callback of waiting.splice(0)) callback();
  };
  return { at, frameAt };
}

test("a reaction runs from the frame to the press, however late the press is handled", (t) => {
  const { at, frameAt } = page(t);
  assert.equal(at(1010).report(), 0);
  frameAt(1016);
  at(1200).show("tile 1");
  frameAt(1216);
  assert.equal(at(1550).report(1516), 500);
});

test("a hidden tab, a late frame or a busy page passes on only so much of its own lag", (t) => {
  const { at, frameAt } = page(t);
  assert.equal(at(1500).report(), 500 - MOST_PAGE_LAG_MS);
  frameAt(5000);
  assert.equal(at(6000).report(), 5000 - MOST_PAGE_LAG_MS);
  at(7000).show("tile 2");
  frameAt(7016);
  assert.equal(at(8000).report(7500), 1000 - MOST_PAGE_LAG_MS);
});

test("a press never claims to be earlier than a pong has promised", (t) => {
  const { at, frameAt } = page(t);
  frameAt(1000);
  assert.equal(at(1500).report(), 500);
  assert.equal(at(1501).report(1490), 500);
});

test("the same tile counts anew once it has been out of sight", (t) => {
  const { at, frameAt } = page(t);
  assert.equal(at(1500).report(), 500 - MOST_PAGE_LAG_MS);
  at(2000).show(null);
  assert.equal(at(2500).report(), null);
  at(3000).show("tile 1");
  frameAt(3010);
  assert.equal(at(3110).report(), 100);
});
