// Acuity in the browser: its settings, and which variation plays.

import { addStyles } from "../../add-styles.js";
import { fetchMessages, number, t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { OnDemand } from "../../room/loading/on-demand.js";
import { RACE_CLOCKS, seconds } from "../../room/lobby/settings.js";
import { CROWD } from "../../room/page/widgets.js";
import { hasCalls } from "./helps.js";

export { aboutPlayer, tags } from "./helps.js";

/**
 * @import { Words } from "../../markup.js"
 * @import { Field, Play, Room } from "../../room/room.js"
 * @import { AcuitySettings, LobbyView, StandardView } from "../../wire.js"
 */

export const ROUTINE_PHASES = ["between", "looking"];
export const QUIET_REFUSALS = ["wrong-tile", "already-found", "already-passed"];
/** A sprint's `show` races too, and asks for its own reaction time. */
export const RACES = ["call", "challenge"];
export const STAGE_FOR_KEYS = t("acuity-board-by-keys");
/** A race in which nobody matches ends by a clock, which is shown only for its last stretch. */
export const IDLE_WARNING_MS = 60_000;
/** A sprint has this many tiles unless its `pile` is set. */
const SPRINT_PILE = 10;

const KEYS = {
  turn: verbatim(t("acuity-key-turn")),
  challenge: verbatim(t("acuity-key-challenge")),
  next: verbatim(t("acuity-key-next")),
  second: verbatim(t("acuity-key-second")),
};
const CALLING = [
  t("acuity-how-call"),
  t("acuity-how-challenge"),
  markup("acuity-how-keys", { ...KEYS }),
];
const SHOWING = markup("acuity-how-show", { ...KEYS });

const standard = async () => (await import("./standard.js")).StandardGame;
const race = async () => (await import("./race.js")).Race;
const sprint = async () =>
  (await Promise.all([import("./sprint.js"), addStyles("sprint")]))[0].Sprint;
const solitaire = async () => (await import("./solitaire.js")).Solitaire;
const advanced = async () => (await import("./advanced-solitaire.js")).AdvancedSolitaire;

/** @type {Record<string, {steps: Words[], load: () => Promise<new (room: Room<any, any>) => Play>}>} */
const VARIATIONS = {
  standard: { steps: CALLING, load: standard },
  points: { steps: CALLING, load: standard },
  sprint: {
    steps: [t("sprint-how-show"), t("sprint-how-score"), markup("sprint-how-keys", { ...KEYS })],
    load: sprint,
  },
  race: { steps: [SHOWING, t("acuity-how-race")], load: race },
  cooperative: { steps: [SHOWING, t("acuity-how-cooperative")], load: solitaire },
  solitaire: { steps: [SHOWING, t("acuity-how-solitaire")], load: solitaire },
  "advanced-solitaire": { steps: [SHOWING, t("acuity-how-advanced")], load: advanced },
};

const forCrowds = new OnDemand(() => [import("./sprint-offer.js")], t("host-tools-failed"));

/** @param {Room<LobbyView>} room */
export function advice(room) {
  if (room.view.players.length <= CROWD) return undefined;
  forCrowds.load(room);
  return forCrowds.module?.sprintOffer(room);
}

/** @param {AcuitySettings} settings */
export function subtitle({ variation }) {
  return variation === "standard" ? null : t(`variation-${variation}`);
}

/** A sprint goes on with its next tile. @param {AcuitySettings} settings */
export function endRoundWords({ variation }) {
  if (variation !== "sprint") return null;
  return { action: t("sprint-end-tile"), question: t("sprint-end-tile-ask") };
}

/** @param {{settings: AcuitySettings}} view */
export function pitch({ settings }) {
  return t(`acuity-pitch-${settings.variation}`);
}

/** @param {{settings: AcuitySettings}} view */
export function howToPlay({ settings }) {
  return [t("acuity-how-find"), t("acuity-how-turn"), ...VARIATIONS[settings.variation].steps];
}

/** @param {Room} room @returns {Field[]} */
export function fields({ settings }) {
  const calls = hasCalls(settings);
  const isSprint = settings.variation === "sprint";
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
      label: t("acuity-set-variation"),
      // Beside a pace of that name, "Standard" alone would be ambiguous.
      options: Object.keys(VARIATIONS).map((one) => [
        one,
        one === "standard" ? t("acuity-set-usual-rules") : t(`variation-${one}`),
      ]),
      resets: { rounds: 1, board: "6x6" },
    },
    ["solitaire", "cooperative"].includes(settings.variation) && {
      name: "board",
      label: t("acuity-set-board"),
      options: ["6x6", "5x5", "4x6"].map((size) => [size, size.replace("x", "×")]),
    },
    {
      name: "pile",
      label: t("acuity-set-pile"),
      options: piles(settings).map((n) => {
        const count = n ?? (isSprint && SPRINT_PILE);
        return [n, count ? t("acuity-tiles", { n: count }) : t("acuity-set-whole-pile")];
      }),
    },
    isSprint && clock("tile_s", t("sprint-set-tile"), 15, 20, 30, 45, 60),
    calls && {
      name: "rounds",
      label: t("acuity-set-rounds"),
      options: [1, 2, 3, 5].map((count) => [count, number(count)]),
    },
    calls && {
      ...clock("point_s", t("acuity-set-point"), 1.5, 2.5, 4, 8),
      note: markup("acuity-mind-the-clock", { point: settings.point_s, show: settings.show_s }),
    },
    calls && clock("show_s", t("acuity-set-show"), 4, 6, 10, 20),
    (calls || settings.variation === "race") &&
      clock("challenge_s", t("acuity-set-challenge"), 10, 20, 30, 60),
    calls && clock("pause_s", t("acuity-set-pause"), 2, 4, 8, 15),
    isSprint && clock("pause_s", t("acuity-set-pause"), 2, 4, 5, 6, 8, 15),
    (calls || isSprint) &&
      given.includes("early-look") &&
      clock("early_look_s", t("acuity-set-early-look"), 3, 5, 10),
    calls &&
      given.includes("count-to-ten") &&
      clock("count_to_ten_s", t("acuity-set-count"), 5, 10, 20),
    calls && given.includes("snatch") && clock("snatch_s", t("acuity-set-snatch"), 5, 8, 15),
    ...RACE_CLOCKS,
  ];
  return all.filter((field) => field !== false);
}

/** The sizes on offer, where null is the variation's own.
 * @param {AcuitySettings} settings */
function piles({ variation, pile }) {
  if (variation === "sprint") return [20, 15, pile === null ? null : SPRINT_PILE, 6, 5];
  return [null, ...(variation === "race" ? [24, 16] : [20]), 10, 5];
}

/** @param {StandardView} view or that of another variation */
export function racedFor({ settings, phase, tile, tile_number }) {
  const isRaced = hasCalls(settings) || settings.variation === "sprint";
  return isRaced && phase === "looking" && tile ? tile_number : null;
}

/** @param {AcuitySettings} settings */
export async function loadPlay({ variation }) {
  await fetchMessages("acuity");
  const Variation = await VARIATIONS[variation].load();
  return (/** @type {Room} */ room) => new Variation(room);
}

/** @param {AcuitySettings} settings */
export function sharedPlay(settings) {
  if (!hasCalls(settings) && settings.variation !== "cooperative") return null;
  return () => fetchMessages("acuity").then(() => import("./sharing/plays.js"));
}
