// Reading what the server sends: whole views, and patches to them.

import { Stopwatch, Timer } from "./timer.js";

/** @import { PatchOperation, ServerFrame } from "../../wire.js" */

/** @param {string} text @returns {ServerFrame} */
export function parseFrame(text) {
  return JSON.parse(text, startClock);
}

/**
 * A copy of the view with a JSON Patch applied. The old view is left whole, to compare with.
 * The server sends only `replace`, and a whole view whenever the shape changes.
 * @template View @param {View} view @param {PatchOperation[]} patch @returns {View}
 */
export function applyPatch(view, patch) {
  return patch.reduce(
    (old, { path, value }) => replaced(old, path.split("/").slice(1), value),
    view,
  );
}

/** @param {any} parent @param {string[]} keys @param {unknown} value @returns {any} */
function replaced(parent, [key, ...rest], value) {
  const child = rest.length ? replaced(parent[key], rest, value) : startClock(key, value);
  return Object.assign(Array.isArray(parent) ? [...parent] : { ...parent }, { [key]: child });
}

/** A clock starts running as it arrives. @param {string} key @param {unknown} value */
function startClock(key, value) {
  if (typeof value !== "number") return value;
  if (key === "running_ms") return new Stopwatch(value);
  return key.endsWith("_in_ms") ? new Timer(value) : value;
}
