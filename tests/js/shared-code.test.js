import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const STATIC = new URL("../../static/", import.meta.url);

test("no script outside a game's own folder names that game, or imports from it", () => {
  const entries = readdirSync(new URL("games", STATIC), { withFileTypes: true });
  const games = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  const scripts = readdirSync(STATIC, { recursive: true }).filter((path) => path.endsWith(".js"));
  assert.ok(games.length && scripts.length);
  for (const path of scripts) {
    const source = readFileSync(new URL(path, STATIC), "utf8").toLowerCase();
    const named = games.filter((game) => !path.includes(game) && source.includes(game));
    assert.deepEqual(named, [], path);
  }
});
