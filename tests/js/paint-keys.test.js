import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { colors, keyOf, letter, paintKeys } from "../../static/games/acrylogic/paints.js";
import { addMessages, t } from "../../static/i18n.js";

const LOCALES = new URL("../../locales/", import.meta.url);
const MIXES = [...colors(5), "green", "orange", "purple"];
const EDITORS_CROSS = "x";

function readKeys(code) {
  const source = (name) => readFileSync(new URL(`${code}/common/${name}.ftl`, LOCALES), "utf8");
  addMessages(code, `${source("paints")}\n${source("keys")}`);
  return {
    letters: MIXES.map(letter),
    keys: MIXES.map(keyOf),
    told: paintKeys(5),
    shortcuts: source("keys")
      .match(/^key-\S+/gm)
      .map((key) => t(key).toLowerCase()),
  };
}

/** A page has one language for life, so each is read in a thread of its own. */
async function keysIn(code) {
  const [keys] = await once(new Worker(new URL(import.meta.url), { workerData: code }), "message");
  return keys;
}

function assertDistinctLetters(keys) {
  assert.deepEqual(keys, [...new Set(keys)]);
  assert.match(keys.join(" "), /^[a-z]( [a-z])*$/);
}

if (isMainThread) {
  const folders = readdirSync(LOCALES, { withFileTypes: true }).filter((one) => one.isDirectory());
  for (const { name } of folders) {
    test(`no two keys clash in ${name}`, async () => {
      const { letters, keys, shortcuts } = await keysIn(name);
      assertDistinctLetters([...keys, EDITORS_CROSS]);
      // Spelling a paint out must not set off a shortcut on the way.
      const spelled = new Set(letters.slice(0, colors(5).length).join("").toLowerCase());
      assertDistinctLetters([...spelled, ...shortcuts]);
    });
  }

  test("a paint's key is its last letter, unless that is another paint's", async () => {
    assert.equal((await keysIn("en")).keys.join(""), "ybrwkgop");
    assert.equal((await keysIn("fr")).keys.join(""), "jbrcnvoi");
  });

  test("a key that is only part of its paint's letter is told with its color", async () => {
    assert.equal((await keysIn("en")).told, "Y, B, R, W, K");
    assert.equal((await keysIn("de")).told, "E (gelb), B, R, W, S");
  });
} else parentPort.postMessage(readKeys(workerData));
