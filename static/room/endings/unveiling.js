// With no big screen to stage the night's end, a phone unveils it in a few seconds: third, second,
// first, and then the awards. It is all styles, in overlays.css, so every button works meanwhile.

import { sound } from "../page/sounds.js";

/** As overlays.css times them. */
const STEPS_MS = [500, 1500];
const WINNER_MS = 2700;
const OVER_MS = 7000;

/** @param {import("../../wire.js").RoomView} view as the night ends */
export function unveil({ night }) {
  const { classList } = document.documentElement;
  if (!night?.standings.length || matchMedia("(prefers-reduced-motion)").matches)
    return sound("fanfare");
  classList.add("unveiling");
  for (const at of STEPS_MS.slice(Math.max(0, 3 - night.standings.length)))
    setTimeout(sound, at, "call");
  setTimeout(sound, WINNER_MS, "fanfare");
  setTimeout(() => classList.remove("unveiling"), OVER_MS);
}
