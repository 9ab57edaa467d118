import assert from "node:assert/strict";
import { test } from "node:test";
import { PlayerStore } from "../../static/player-store.js";
import { Store } from "../../static/storage.js";
import { fakeStorage } from "./fake-storage.js";

const DRAFT = "/magazines/new";

function browserWith(items) {
  const storage = fakeStorage();
  const store = new Store(() => storage);
  for (const [key, value] of Object.entries(items)) store.set(key, value);
  return store;
}

test("each of a device's players finds only their own work", () => {
  const store = browserWith({ muted: true });
  const open = (player) => new PlayerStore(store, player, ["ada", "ben"]);
  open("ada").set(DRAFT, "hers");
  assert.deepEqual([open("ben").keys(), open("").keys()], [[], []]);
  assert.deepEqual([open("ada").keys(), open("ada").get(DRAFT)], [[DRAFT], "hers"]);
  assert.equal(store.get("muted"), true);
});

test("work from release 1.0, from a visitor or from a merged guest goes to the next player", () => {
  for (const key of [DRAFT, `player::${DRAFT}`, `player:guest:${DRAFT}`]) {
    const store = browserWith({ [key]: "a draft" });
    assert.equal(new PlayerStore(store, "ada", ["ada"]).get(DRAFT), "a draft");
    assert.equal(store.keys().length, 1);
  }
});

test("work with no owner neither replaces a player's own nor is lost to a full browser", () => {
  const store = browserWith({ [DRAFT]: "old", [`player:ada:${DRAFT}`]: "hers" });
  assert.equal(new PlayerStore(store, "ada", ["ada"]).get(DRAFT), "hers");
  assert.equal(store.get(DRAFT), "old");

  const full = Object.assign(fakeStorage(0), { [DRAFT]: '"old"' });
  assert.equal(new PlayerStore(new Store(() => full), "ada", ["ada"]).get(DRAFT), "old");
  assert.equal(full[DRAFT], '"old"');
});
