import assert from "node:assert/strict";
import { test } from "node:test";
import { shortlist } from "../../static/room/page/shortlist.js";

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** Players are numbered from 1 in the order of these ranks. */
function listed(ranks, you) {
  const ranked = ranks.map((rank, index) => ({ id: index + 1, rank }));
  const { leaders, neighbors } = shortlist(ranked, ranked[you - 1], ({ rank }) => rank);
  return [leaders, neighbors].map((rows) => rows.map(({ id }) => id).join(" "));
}

test("a small room is listed whole and in its own order, ties too", () => {
  assert.deepEqual(listed(Array(8).fill(1), 7), ["1 2 3 4 5 6 7 8", ""]);
  assert.deepEqual(listed([]), ["", ""]);
});

test("a player in a crowd sees the leaders, and who is just ahead and just behind", () => {
  assert.deepEqual(listed(upTo(50), 18), ["1 2 3", "17 18 19"]);
  assert.deepEqual(listed(upTo(9), 6), ["1 2 3", "5 6 7"]);
});

test("a watcher and anyone near the top see one unbroken list", () => {
  for (const you of [undefined, 1, 5]) assert.deepEqual(listed(upTo(50), you), ["1 2 3 4 5 6", ""]);
});

test("whoever is last sees two who are ahead", () => {
  assert.deepEqual(listed(upTo(50), 50), ["1 2 3", "48 49 50"]);
});

test("a player goes first among their equals", () => {
  assert.deepEqual(listed([...upTo(9), ...Array(21).fill(10)], 25), ["1 2 3", "9 25 10"]);
  assert.deepEqual(listed(Array(30).fill(1), 25), ["25 1 2 3 4 5", ""]);
});

test("every player of a crowd is among six different rows", () => {
  for (const you of upTo(30)) {
    const ranks = upTo(30).map((place) => Math.ceil(place / 4));
    const ids = listed(ranks, you).join(" ").trim().split(" ");
    assert.equal(new Set(ids).size, 6);
    assert.ok(ids.includes(String(you)));
  }
});
