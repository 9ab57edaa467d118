import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Linter } from "eslint";

test("the script that old browsers must run is ES5", () => {
  const script = readFileSync(new URL("../../static/old-browser.js", import.meta.url), "utf8");
  const languageOptions = { ecmaVersion: 5, sourceType: "script" };
  assert.deepEqual(new Linter().verify(script, { languageOptions }), []);
});
