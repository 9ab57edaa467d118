import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { isHeld, isRepeated, shortcutOf } from "../../static/games/acuity/keys.js";
import { addMessages } from "../../static/i18n.js";

const LOCALES = new URL("../../locales/", import.meta.url);

function messagesOf(code) {
  return readFileSync(new URL(`${code}/common/acuity.ftl`, LOCALES), "utf8");
}

addMessages("fr", messagesOf("fr"));

test("in every language, each shortcut is a letter of its own", () => {
  for (const folder of readdirSync(LOCALES, { withFileTypes: true })) {
    if (!folder.isDirectory()) continue;
    const letters = messagesOf(folder.name).match(/(?<=^acuity-key-\w+ = )[A-Z]$/gm);
    assert.equal(new Set(letters).size, 4, folder.name);
  }
});

test("a shortcut goes by the letter that is typed, or else by the key's place", () => {
  assert.equal(shortcutOf({ key: "D", code: "KeyH" }), "challenge");
  assert.equal(shortcutOf({ key: "в", code: "KeyD" }), "challenge");
  assert.equal(shortcutOf({ key: "e", code: "KeyD" }), undefined);
  assert.equal(shortcutOf({ key: "c", code: "KeyC" }), undefined);
});

test("the small button's key presses once when it is held or stutters, and other letters repeat", () => {
  const [second, next] = [
    { key: "и", code: "KeyB" },
    { key: "s", code: "KeyS" },
  ];
  assert.ok(isHeld({ ...second, repeat: true }));
  assert.ok(!isHeld({ ...next, repeat: true }));
  const presses = [second, second, next, next];
  assert.deepEqual(
    presses.map((press, index) => isRepeated({ ...press, timeStamp: 100 * index })),
    [false, true, false, false],
  );
});
