import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Store } from "../../static/storage.js";
import { fakeStorage } from "./fake-storage.js";

test("what one page stores, the next one finds", () => {
  const storage = fakeStorage();
  const [page, next] = [new Store(() => storage), new Store(() => storage)];
  page.set("moves", [1, 2]);
  assert.deepEqual([next.get("moves"), next.get("other"), next.keys()], [[1, 2], null, ["moves"]]);
  assert.ok(!page.isRefused("moves"));
  next.clear();
  assert.equal(page.get("moves"), null);
});

test("with site data blocked, values last as long as the page", () => {
  const page = new Store(() => {
    throw new DOMException("Access is denied", "SecurityError");
  });
  assert.equal(page.get("muted"), null);
  page.set("muted", true);
  assert.deepEqual([page.get("muted"), page.keys()], [true, ["muted"]]);
  assert.ok(page.isRefused("muted"));
  page.clear();
  assert.deepEqual([page.get("muted"), page.keys()], [null, []]);
});

test("a value that does not fit hides the stored one from this page, until one fits", () => {
  const storage = fakeStorage(10);
  const [page, next] = [new Store(() => storage), new Store(() => storage)];
  page.set("draft", "short");
  page.set("draft", "far too long");
  assert.deepEqual([page.get("draft"), next.get("draft")], ["far too long", "short"]);
  assert.deepEqual([page.isRefused("draft"), page.keys()], [true, ["draft"]]);
  page.set("draft", "fits");
  assert.deepEqual([page.isRefused("draft"), next.get("draft")], [false, "fits"]);
});

test("no other script touches the browser's storage", () => {
  const folder = new URL("../../static/", import.meta.url);
  const touching = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".js"))
    .filter((file) => /(local|session)Storage/.test(readFileSync(new URL(file, folder), "utf8")));
  assert.deepEqual(touching, ["storage.js"]);
});
