// Acuity in the browser: its settings, and which variation plays.

import { RACE_CLOCKS, seconds } from "../../room/settings.js";
import { AdvancedSolitaire } from "./advanced-solitaire.js";
import { hasCalls } from "./helps.js";
import { Race } from "./race.js";
import { Solitaire } from "./solitaire.js";
import { StandardGame } from "./standard.js";

export { aboutPlayer, tags } from "./helps.js";

/**
 * @import { Field, Play, Room } from "../../room/room.js"
 * @import { AcuitySettings, StandardView } from "../../wire.js"
 */

export const ROUTINE_PHASES = ["between", "looking"];
export const QUIET_REFUSALS = ["wrong-tile"];
export const RACES = ["call", "challenge"];

const CALLING = [
  "Press “I see it!”, tap the place at once, and press Show. If you are wrong, you sit out for that tile.",
  "Sure there is no match? Challenge. The tile is yours unless someone finds one in time, who then takes one of yours too.",
  "Keys: arrows move a cursor, T turns a tile, Space calls and then shows, C challenges.",
];
const SHOWING =
  "Tap the place, and press Show. Keys: arrows move, T turns, Space shows, N takes the next tile, S is the small button.";

/** @type {Record<string, {name: string, pitch: string, steps: string[], play: new (room: Room<any, any>) => Play}>} */
const VARIATIONS = {
  standard: {
    name: "Standard",
    pitch: "One tile at a time: the first to call it and show its match wins it.",
    steps: CALLING,
    play: StandardGame,
  },
  points: {
    name: "Points",
    pitch: "As the standard game, but a match with no turn is worth 2 and one with a turn 1.",
    steps: CALLING,
    play: StandardGame,
  },
  race: {
    name: "Race",
    pitch: "Everyone gets a hand, and the first to match all of theirs wins.",
    steps: [
      SHOWING,
      "Hold a tile that you believe has no match. With only held tiles left, declare: you win unless someone matches one in time.",
    ],
    play: Race,
  },
  cooperative: {
    name: "Cooperative",
    pitch: "Match the whole pile together, within five minutes.",
    steps: [SHOWING, "Anyone may match or set aside. A wrong match sits you out for 10 seconds."],
    play: Solitaire,
  },
  solitaire: {
    name: "Solitaire",
    pitch: "Match the whole pile alone, against your best time.",
    steps: [
      SHOWING,
      "Set a tile aside to try it again after the board has changed. A wrong match adds 10 seconds.",
    ],
    play: Solitaire,
  },
  "advanced-solitaire": {
    name: "Advanced Solitaire",
    pitch: "Each tile that you fail to match joins the board, so keep the board small.",
    steps: [
      SHOWING,
      "With no match, lay the tile beside the board, any way up. A wrong match must be laid too.",
    ],
    play: AdvancedSolitaire,
  },
};

/** @param {AcuitySettings} settings */
export function subtitle({ variation }) {
  return variation === "standard" ? null : VARIATIONS[variation].name;
}

/** @param {{settings: AcuitySettings}} view */
export function pitch({ settings }) {
  return VARIATIONS[settings.variation].pitch;
}

/** @param {{settings: AcuitySettings}} view */
export function howToPlay({ settings }) {
  return [
    "Find the tile’s four symbols where two or four tiles meet. Any way up counts; a mirror image does not.",
    "You may first give one tile under that place a quarter turn: tap the place, and then the symbol beside it that should turn into it.",
    ...VARIATIONS[settings.variation].steps,
  ];
}

/** @param {Room} room @returns {Field[]} */
export function fields({ settings }) {
  const calls = hasCalls(settings);
  const given = Object.values(settings.helps).flat();
  /** @type {(name: string, label: string, ...choices: number[]) => Field} */
  const clock = (name, label, ...choices) => ({
    name,
    label,
    options: seconds(...choices),
    advanced: true,
  });
  /** @type {(Field | false)[]} */
  const all = [
    {
      name: "variation",
      label: "Variation",
      options: Object.entries(VARIATIONS).map(([key, { name }]) => [key, name]),
      resets: { rounds: 1, board: "6x6" },
    },
    ["solitaire", "cooperative"].includes(settings.variation) && {
      name: "board",
      label: "Board",
      options: ["6x6", "5x5", "4x6"].map((size) => [size, size.replace("x", "×")]),
    },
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
    calls && {
      name: "rounds",
      label: "Rounds",
      options: [1, 2, 3, 5].map((count) => [count, `${count}`]),
    },
    calls && clock("point_s", "To point", 1.5, 2.5, 4, 8),
    calls && clock("show_s", "To show", 4, 6, 10, 20),
    (calls || settings.variation === "race") && clock("challenge_s", "Challenge", 10, 20, 30, 60),
    calls && clock("pause_s", "Between tiles", 2, 4, 8, 15),
    calls && given.includes("early-look") && clock("early_look_s", "Early look", 3, 5, 10),
    calls && given.includes("count-to-ten") && clock("count_to_ten_s", "Count to ten", 5, 10, 20),
    calls && given.includes("snatch") && clock("snatch_s", "Snatch", 5, 8, 15),
    ...RACE_CLOCKS,
  ];
  return all.filter((field) => field !== false);
}

/** @param {StandardView} view or that of another variation, which has no calls */
export function racedFor({ settings, phase, tile, tile_number }) {
  return hasCalls(settings) && phase === "looking" && tile ? tile_number : null;
}

/** @param {Room} room @returns {Play} */
export function play(room) {
  return new VARIATIONS[room.view.settings.variation].play(room);
}
