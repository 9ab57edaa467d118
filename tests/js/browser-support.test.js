/** The linters catch each thing that has broken, or would break, a supported browser. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Linter } from "eslint";
import stylelint from "stylelint";
import scriptRules from "../../lint/eslint.config.js";
import styleRules from "../../lint/stylelint.config.js";

async function styleFaults(code) {
  const { results } = await stylelint.lint({ code, codeFilename: "a.css", config: styleRules });
  return results[0].warnings.map(({ rule }) => rule);
}

test("CSS that an old browser lacks is refused", async () => {
  const declarations = [
    "width: 1cqw",
    "--side: min(1cqmin, 1px)",
    "height: calc(100dvh - 1px)",
    "aspect-ratio: 1",
    "inset: 0",
    "inset-inline-start: 0",
    "padding-inline: 0",
    "translate: 0 1px",
    "rotate: 1deg",
    "scale: 2",
    "justify-content: safe center",
    "user-select: none",
    "print-color-adjust: exact",
    "width: fit-content",
    "overflow: clip",
    "overflow-wrap: anywhere",
    "grid-template-rows: subgrid",
    "color: color-mix(in srgb, red, blue)",
    "& b { color: red }",
  ];
  const selectors = ["a:has(b)", ":is(a, b)", ":focus-visible", ":not(a, b)", ":not(a b)"];
  for (const code of [
    ...declarations.map((one) => `a { ${one} }`),
    ...selectors.map((one) => `${one} { color: red }`),
    "@media (width > 1px) { a { color: red } }",
  ]) {
    const faults = await styleFaults(code);
    assert.ok(faults.length > 0 && !faults.includes("CssSyntaxError"), code);
  }
});

test("CSS that they all have is accepted", async () => {
  const code = `a:not(.b) {
    -webkit-user-select: none; user-select: none; padding-inline-start: min(1vw, 1rem); gap: 0;
  }`;
  assert.deepEqual(await styleFaults(code), []);
});

test("JavaScript that an old browser lacks is refused", () => {
  for (const code of [
    "rounds.at(-1)",
    "rounds.findLast(Boolean)",
    "rounds.toSorted()",
    "list.replaceChildren()",
    "dialog.showModal()",
    "Object.hasOwn(view, key)",
    "structuredClone(view)",
    "window.structuredClone(view)",
    "AbortSignal.timeout(1)",
    "class Room { static {} }",
    "class Room { #code; has(one) { return #code in one; } }",
    "await ready",
    "/(?<=a)b/",
  ]) {
    const faults = new Linter().verify(code, scriptRules);
    assert.ok(faults.length > 0 && !faults.some(({ fatal }) => fatal), code);
  }
});

test("JavaScript that they all have is accepted", () => {
  const code = `class Room {
    #code = null;
    async #open() { this.#code ??= (await fetch("/"))?.url.replaceAll("/", ""); }
  }`;
  assert.deepEqual(new Linter().verify(code, scriptRules), []);
});
