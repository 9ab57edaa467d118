import assert from "node:assert/strict";
import { test } from "node:test";
import { PAINTED_AT, revealOf } from "../../static/games/acrylogic/reveal.js";

/** The server's REVIEW_LIMIT, which a program that is ready at once would start at once. */
const REVIEW_LIMIT_MS = 45_000;

const announced = (count, errors = []) =>
  Array.from({ length: count }, (_, index) => ({ player: `p${index}`, errors }));

test("every grid is checked once, in order, well before the review's clock can run out", () => {
  for (let count = 0; count < 50; count++) {
    const verdicts = announced(count);
    const { checks, endsAt } = revealOf({ verdicts });
    assert.deepEqual(
      checks.flatMap((check) => check.verdicts),
      verdicts,
    );
    assert.ok(checks.every((check) => check.verdicts.length >= 1 && check.verdicts.length <= 12));
    const moments = checks.flatMap((one) => [one.beginsAt, one.judgedAt, one.scoredAt, one.endsAt]);
    const all = [PAINTED_AT, ...moments, endsAt];
    assert.deepEqual(
      all,
      [...all].sort((a, b) => a - b),
    );
    assert.ok(endsAt <= REVIEW_LIMIT_MS - 5000, `${count} grids take ${endsAt} ms`);
  }
});

test("the pace does not tell who has errors", () => {
  const moments = (verdicts) => revealOf({ verdicts }).checks.map(({ judgedAt }) => judgedAt);
  assert.deepEqual(moments(announced(20, [[0, 0]])), moments(announced(20)));
});
