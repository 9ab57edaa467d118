// What the host of Speed Painting chooses in the lobby.

import { RACE_CLOCKS, seconds } from "../../room/settings.js";
import { magazineOptions } from "./magazine-options.js";

/** @import { Field, Room } from "../../room/room.js" */

// From about 18 players, announcing junk pays under the default penalty.
const JUNK_MAY_PAY_ABOVE = 12;
const LEVELS = ["Beginner", "Easy", "Medium", "Hard", "Expert"];

/** @param {Room} room @returns {Field[]} */
export function fields(room) {
  const { view } = room;
  const suggestForfeit =
    view.players.length > JUNK_MAY_PAY_ABOVE && view.settings.penalty !== "forfeit";
  /** @type {Field[]} */
  const fresh = [
    {
      name: "grids",
      label: "Grids",
      options: [
        [null, "Five, about 15 minutes"],
        ["3x3:1", "One 3×3"],
        ["3x3:3", "Three 3×3"],
        ["3x3:2,4x4:1", "Two 3×3, one 4×4"],
        ["4x4:3", "Three 4×4"],
        ["3x3:4,4x4:6", "Four 3×3, six 4×4"],
        ["4x4:2,5x5:1", "Two 4×4, one 5×5"],
      ],
    },
    {
      name: "level",
      label: "Level",
      options: [
        [null, "Climbing"],
        ...LEVELS.map((level) => /** @type {[string, string]} */ ([level.toLowerCase(), level])),
      ],
    },
  ];
  return [
    {
      name: "magazine",
      label: "Magazine",
      options: [[null, "A fresh one"], ...magazineOptions(room)],
      resets: { grids: null, level: null },
    },
    ...(room.settings.magazine ? [] : fresh),
    {
      name: "penalty",
      label: "Errors cost",
      options: [
        ["per-error", "1 for each wrong square"],
        ["per-grid", "1 for a wrong grid"],
        ["forfeit", "The grid’s points, and 1"],
      ],
      note: suggestForfeit
        ? "With this many players, choose “The grid’s points, and 1”, or announcing junk may pay."
        : undefined,
    },
    {
      name: "round_limit_s",
      label: "Each grid",
      options: [
        [180, "3 minutes"],
        [300, "5 minutes"],
        [600, "10 minutes"],
        [1200, "20 minutes"],
        [0, "No limit"],
      ],
      advanced: true,
    },
    {
      name: "closing_s",
      label: "Once half are done",
      options: [[null, "No hurry"], ...seconds(30, 60, 120)],
      advanced: true,
    },
    ...RACE_CLOCKS,
  ];
}
