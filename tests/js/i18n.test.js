import assert from "node:assert/strict";
import { test } from "node:test";

import { addMessages, number, ordinal, signed, t } from "../../static/i18n.js";

addMessages(
  "fr",
  `
ordinal = { $form ->
    [one] { $number }er
   *[other] { $number }e
  }
points = { $mine ->
    [true] Vous avez
   *[false] { CAPITALIZED($name) } a
  }
    { $count ->
    [one] { $count } point
   *[other] { $count } points
  }.
`,
);

test("a message follows its language's plurals, and may be wrapped in its file", () => {
  assert.equal(t("points", { mine: true, count: 0 }), "Vous avez 0 point.");
  assert.equal(t("points", { mine: false, name: "élise", count: 2.5 }), "Élise a 2,5 points.");
});

test("ordinals and numbers are the language's own", () => {
  assert.deepEqual([1, 2].map(ordinal), ["1er", "2e"]);
  assert.deepEqual([number(-0.5), signed(1574), signed(-0, "")], ["−0,5", "+1574", "0"]);
});

test("a missing message or value is logged as an error", (context) => {
  const { mock } = context.mock.method(console, "error", () => {});
  assert.equal(t("nothing"), "nothing");
  t("points", { mine: true });
  assert.deepEqual(
    new Set(mock.calls.map((call) => call.arguments[0].split(":")[0])),
    new Set(["nothing", "points"]),
  );
});
