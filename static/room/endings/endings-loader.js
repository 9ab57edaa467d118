// The way to endings.js. A room's first lobby has no use for it, so it comes as the first game starts.

import { addStyles } from "../../add-styles.js";
import { fetchMessages } from "../../i18n.js";
import { FetchedAhead } from "../loading/fetched-ahead.js";

/** @import { RoomView } from "../../wire.js" */

const code = new FetchedAhead(async () => {
  await Promise.all([fetchMessages("podium"), addStyles("ways-on")]);
  return import("./endings.js");
});

/** It is undefined until it has come. */
export function endings() {
  return code.module;
}

/** @param {RoomView} view */
export function needsEndings({ phase, night }) {
  return !!night && (phase !== "lobby" || night.games > 0);
}

/** For each view. @param {RoomView} view @param {() => void} hasCome */
export function fetchEndingsInTime(view, hasCome) {
  if (!code.isAskedFor && (view.phase !== "lobby" || needsEndings(view)))
    code.fetch().then(hasCome);
  if (needsEndings(view)) code.need();
}
