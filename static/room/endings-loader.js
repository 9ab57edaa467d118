// The way to endings.js. A room's first lobby has no use for it, so it comes as the first game starts.

import { fetchMessages } from "../i18n.js";

/** @type {typeof import("./endings.js") | undefined} It is undefined until it has come. */
export let endings;
let isAskedFor = false;
let hasFailed = false;

/** @param {import("../wire.js").RoomView} view */
export function needsEndings({ phase, night }) {
  return !!night && (phase !== "lobby" || night.games > 0);
}

/** For each view. @param {import("../wire.js").RoomView} view @param {() => void} hasCome */
export function fetchEndingsInTime(view, hasCome) {
  if (!isAskedFor && (view.phase !== "lobby" || needsEndings(view))) fetchEndings().then(hasCome);
  // A browser never asks twice for a module. The reload waits until no game can be disturbed, and
  // until a ping shows that the server is there again.
  if (hasFailed && needsEndings(view)) addEventListener("roomping", () => location.reload());
}

async function fetchEndings() {
  isAskedFor = true;
  try {
    await fetchMessages("podium");
    endings = await import("./endings.js");
  } catch {
    hasFailed = true;
  }
}
