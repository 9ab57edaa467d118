// What the host of Speed Painting chooses in the lobby.

import { t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { RACE_CLOCKS, seconds } from "../../room/lobby/settings.js";
import { magazineOptions } from "./magazine-options.js";

/** @import { Field, Room } from "../../room/room.js" */

// From about 18 players, announcing junk pays under the default penalty. The server has it too.
const JUNK_MAY_PAY_ABOVE = 12;
/** @type {Field["options"]} */
const LEVELS = ["beginner", "easy", "medium", "hard", "expert"].map((level) => [
  level,
  t("speed-level-named", { level: t(`level-${level}`) }),
]);

const ONLY_WITH_RIVALS = ["penalty", "closing_s", "fair_calls"];

/** Only a program starts a time trial in a room with a host, who is then offered the way back.
 * @param {Room} room @returns {Field[]} */
export function fields(room) {
  if (!room.settings.time_trial) return raceFields(room);
  /** @type {Field} */
  const variation = {
    name: "time_trial",
    label: t("lobby-game"),
    options: [
      [false, t("variation-race")],
      [true, t("variation-time-trial")],
    ],
  };
  return [variation, ...raceFields(room).filter(({ name }) => !ONLY_WITH_RIVALS.includes(name))];
}

/** @param {Room} room @returns {Field[]} */
function raceFields(room) {
  const { magazine } = room.settings;
  const magazines = magazineOptions(room);
  const title = magazines.find(([id]) => id === magazine)?.[1];
  /** @type {Field[]} */
  const fresh = [
    {
      name: "grids",
      label: t("speed-grids"),
      options: [
        [null, t("speed-grids-five")],
        ["3x3:1", t("speed-grids-1")],
        ["3x3:2", t("pace-two-small-grids")],
        ["3x3:3", t("speed-grids-3")],
        ["3x3:2,4x4:1", t("speed-grids-2-1")],
        ["4x4:3", t("speed-grids-0-3")],
        ["3x3:4,4x4:6", t("speed-grids-4-6")],
        ["4x4:2,5x5:1", t("speed-grids-0-2-1")],
      ],
    },
    {
      name: "level",
      label: t("speed-level"),
      options: [[null, t("speed-level-climbing")], ...LEVELS],
    },
  ];
  return [
    {
      name: "magazine",
      label: t("paint-magazine"),
      options: [[null, t("speed-fresh")], ...magazines],
      note: title && markup("speed-chosen-magazine", { title: verbatim(title) }),
      resets: { grids: null, level: null },
    },
    ...(magazine ? [] : fresh),
    {
      name: "penalty",
      label: t("speed-penalty"),
      options: [
        ["per-error", t("speed-per-error")],
        ["per-grid", t("speed-per-grid")],
        ["forfeit", t("speed-forfeit")],
      ],
      note: penaltyNote(room),
    },
    {
      name: "round_limit_s",
      label: t("speed-limit"),
      options: [
        [180, t("speed-minutes", { n: 3 })],
        [300, t("speed-minutes", { n: 5 })],
        [600, t("speed-minutes", { n: 10 })],
        [1200, t("speed-minutes", { n: 20 })],
        [0, t("speed-no-limit")],
      ],
      advanced: true,
    },
    {
      name: "closing_s",
      label: t("speed-closing"),
      options: [[null, t("speed-no-hurry")], ...seconds(30, 60, 120)],
      advanced: true,
    },
    ...RACE_CLOCKS,
  ];
}

/** Everyone is told of the room's switch. A host who has chosen otherwise is only warned.
 * @param {Room} room */
function penaltyNote({ view, isHost }) {
  const { penalty, auto_penalty } = view.settings;
  if (auto_penalty) return penalty === "forfeit" ? t("speed-crowd-penalty") : undefined;
  const mayPay = view.players.length > JUNK_MAY_PAY_ABOVE && penalty !== "forfeit";
  return isHost && mayPay ? t("speed-forfeit-note") : undefined;
}
