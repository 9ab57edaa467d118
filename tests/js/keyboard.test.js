import assert from "node:assert/strict";
import { test } from "node:test";
import { digitOf, isShifted, isShortcut, letterOf, undoOrRedo } from "../../static/keyboard.js";

const down = (key, code, held = {}) => ({ key, code, ...held });

for (const [behavior, key, code, letter] of [
  ["a capital counts as its small letter", "R", "KeyR", "r"],
  ["on AZERTY a letter goes by what it types", "a", "KeyQ", "a"],
  ["on a Russian layout a letter goes by its place", "к", "KeyR", "r"],
  ["an accent on the top row is no letter", "é", "Digit2", null],
  ["a named key is no letter", "Enter", "Enter", null],
]) {
  test(behavior, () => assert.equal(letterOf(down(key, code)), letter));
}

for (const [behavior, key, code, digit] of [
  ["zero is a digit", "0", "Digit0", 0],
  ["on AZERTY a digit needs no Shift", "é", "Digit2", 2],
  ["on QWERTY a digit outlasts Shift", "@", "Digit2", 2],
  ["the number pad has digits", "4", "Numpad4", 4],
  ["without Num Lock the number pad has arrows", "ArrowLeft", "Numpad4", null],
  ["a letter is no digit", "r", "KeyR", null],
]) {
  test(behavior, () => assert.equal(digitOf(down(key, code)), digit));
}

test("Shift means nothing more where it is how a digit is typed", () => {
  const shifted = (key) => isShifted({ key, shiftKey: true });
  assert.deepEqual(["@", "R", "2"].map(shifted), [true, true, false]);
  assert.equal(isShifted({ key: "é", shiftKey: false }), false);
});

test("a shortcut leaves Ctrl and Cmd to the browser", () => {
  assert.ok(isShortcut(down("с", "KeyC"), "C"));
  assert.ok(!isShortcut(down("c", "KeyC", { ctrlKey: true }), "C"));
  assert.ok(!isShortcut(down("c", "KeyC", { metaKey: true }), "C"));
});

for (const [behavior, event, direction] of [
  ["Ctrl+Z undoes on AZERTY", down("z", "KeyW", { ctrlKey: true }), "undo"],
  ["Ctrl+W is the browser's on AZERTY", down("w", "KeyZ", { ctrlKey: true }), null],
  ["Ctrl+Y redoes on QWERTZ", down("y", "KeyZ", { ctrlKey: true }), "redo"],
  ["Ctrl+Z undoes on a Russian layout", down("я", "KeyZ", { ctrlKey: true }), "undo"],
  ["Cmd+Shift+Z redoes", down("Z", "KeyZ", { metaKey: true, shiftKey: true }), "redo"],
  ["Z alone does not undo", down("z", "KeyZ"), null],
]) {
  test(behavior, () => assert.equal(undoOrRedo(event), direction));
}
