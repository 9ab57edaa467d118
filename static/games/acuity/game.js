// Acuity in the browser: its settings, and which variation plays.

import { seconds } from "../../room/settings.js";
import { StandardGame } from "./standard.js";

/** @import { Field, Play, Table } from "../../room/table.js" */

export function howToPlay() {
  return [
    "Find the drawn tile’s four symbols where two or four tiles meet. Any way up counts; a mirror image does not.",
    "You may first give one tile under that place a quarter turn.",
    "Press “I see it!”, tap the place at once, and press Show. If you are wrong, you sit out for that tile.",
    "Sure there is no match? Challenge. The tile is yours unless someone finds one in time, who then takes one of yours too.",
    "Keys: arrows move a cursor, T turns a tile, Space calls and then shows, C challenges.",
  ];
}

/** @returns {Field[]} */
export function fields() {
  return [
    {
      name: "pile",
      label: "Tiles",
      options: [
        [null, "The whole pile"],
        [20, "20 tiles"],
        [10, "10 tiles"],
        [5, "5 tiles"],
      ],
    },
    { name: "rounds", label: "Rounds", options: [1, 2, 3, 5].map((count) => [count, `${count}`]) },
    { name: "point_s", label: "To point", options: seconds(1.5, 2.5, 4, 8), advanced: true },
    { name: "show_s", label: "To show", options: seconds(4, 6, 10, 20), advanced: true },
    { name: "challenge_s", label: "Challenge", options: seconds(10, 20, 30, 60), advanced: true },
    { name: "pause_s", label: "Between tiles", options: seconds(2, 4, 8, 15), advanced: true },
    { name: "countdown_s", label: "Countdown", options: seconds(0, 3, 5, 10), advanced: true },
  ];
}

/** @param {Table<any>} table @returns {Play} */
export function play(table) {
  return new StandardGame(table);
}
