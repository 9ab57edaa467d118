import assert from "node:assert/strict";
import { test } from "node:test";
import { PendingCommands, RETRY_MS } from "../../static/room/socket/pending-commands.js";
import { Store } from "../../static/storage.js";
import { fakeStorage } from "./fake-storage.js";

/** A connected page, with what it has sent and what its listener has been told. */
function page(storage = fakeStorage()) {
  const [sent, told] = [[], []];
  const commands = new PendingCommands(new Store(() => storage), "room", {
    outlastsPause: ({ type }) => type === "paint",
    unsaved: () => told.push("unsaved"),
    answered: ({ type }, refusal) => told.push(`${type} ${refusal?.reason ?? "ok"}`),
  });
  const connect = () => commands.connect((command) => sent.push(command));
  const answer = ({ id }, reason) =>
    commands.settle(reason ? { type: "refused", id, reason } : { type: "ok", id });
  connect();
  return { commands, sent, told, connect, answer };
}

const types = (commands) => commands.map(({ type }) => type);

test("a command is pending until its first answer", () => {
  const { commands, sent, told, answer } = page();
  commands.add({ type: "call" }, 3);
  commands.add({ type: "show" }, 3);
  assert.deepEqual(sent[0], { type: "call", id: sent[0].id, game_number: 3 });
  answer(sent[1], "too-far");
  assert.deepEqual(types(commands.all), ["call"]);
  answer(sent[0]);
  answer(sent[0]);
  assert.deepEqual([commands.all, told], [[], ["show too-far", "call ok"]]);
});

test("after a break, whatever has no answer goes again, in order and under the same id", () => {
  const { commands, sent, connect, answer } = page();
  commands.add({ type: "flip" }, 1);
  commands.add({ type: "call" }, 1);
  answer(sent[0]);
  commands.disconnect();
  commands.add({ type: "show" }, 1);
  assert.equal(sent.length, 2);
  connect();
  assert.deepEqual(types(sent), ["flip", "call", "call", "show"]);
  assert.deepEqual(sent[2], sent[1]);
});

test("a reloaded page sends what had no answer", () => {
  const storage = fakeStorage();
  const { commands, sent, answer } = page(storage);
  commands.add({ type: "flip" }, 1);
  commands.add({ type: "call" }, 1);
  answer(sent[0]);
  assert.deepEqual(page(storage).sent, [sent[1]]);
});

test("pressing again while the same command waits sends nothing more", () => {
  const { commands, sent, answer } = page();
  commands.add({ type: "start" }, 1);
  commands.add({ type: "start" }, 1);
  assert.equal(sent.length, 1);
  answer(sent[0]);
  commands.add({ type: "start" }, 1);
  commands.add({ type: "start" }, 2);
  assert.equal(new Set(sent.map(({ id }) => id)).size, 3);
});

test("a reaction time goes only with the first sending, and hides no double tap", () => {
  const storage = fakeStorage();
  const { commands, sent, connect } = page(storage);
  commands.add({ type: "call" }, 1, { reaction_ms: 900 });
  commands.add({ type: "call" }, 1, { reaction_ms: 1020 });
  commands.disconnect();
  commands.add({ type: "challenge" }, 1, { reaction_ms: 1500 });
  connect();
  assert.deepEqual(
    [...sent, ...page(storage).sent].map(({ reaction_ms }) => reaction_ms),
    [900, undefined, undefined, undefined, undefined],
  );
});

test("a command that repeats an earlier one, with another between, is meant", () => {
  const { commands, sent } = page();
  for (const number of [1, null, 1]) commands.add({ type: "paint", number }, 1);
  assert.deepEqual(
    sent.map(({ number }) => number),
    [1, null, 1],
  );
});

test("a pause refuses a command, unless its game wants it sent again afterwards", () => {
  const { commands, sent, told, answer } = page();
  commands.add({ type: "paint" }, 1);
  commands.add({ type: "call" }, 1);
  for (const command of sent) answer(command, "paused");
  assert.deepEqual(told, ["call paused"]);
  commands.resend();
  assert.deepEqual(sent.slice(2), [sent[0]]);
});

test("what the server could not store is tried again once, and nothing overtakes it", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { commands, sent, told, answer } = page();
  commands.add({ type: "paint" }, 1);
  commands.add({ type: "pencil" }, 1);
  for (const command of sent.splice(0)) answer(command, "storage-unavailable");
  commands.add({ type: "announce" }, 1);
  t.mock.timers.tick(RETRY_MS - 1);
  assert.deepEqual([sent, told], [[], ["unsaved", "unsaved"]]);
  t.mock.timers.tick(2 * RETRY_MS);
  assert.deepEqual(types(sent), ["paint", "pencil", "announce"]);
});
