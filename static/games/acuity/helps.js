// Help for younger players: setting it in the lobby, and showing what it forbids.

import { t } from "../../i18n.js";
import { markup } from "../../markup.js";
import { helpsControls, helpTags } from "../../room/lobby/younger.js";
import { choice } from "../../room/page/widgets.js";
import { html } from "../../vendor/lit-html.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { AcuitySettings } from "../../wire.js"
 */

/** @type {Record<string, {isAdvantage?: true, needsCalls?: true, rule?: string}>} */
const HELPS = {
  "early-look": { isAdvantage: true, needsCalls: true },
  "more-time": { isAdvantage: true, needsCalls: true },
  snatch: { isAdvantage: true, needsCalls: true },
  "count-to-ten": { needsCalls: true },
  "no-outside-edge": { rule: t("acuity-rule-edge") },
  "natural-only": { rule: t("acuity-rule-natural") },
  "turning-only": { rule: t("acuity-rule-turning") },
};
/** @type {Record<string, string>} */
const OPPOSITES = { "natural-only": "turning-only", "turning-only": "natural-only" };
const MORE_TIME_FACTOR = 3;

/** @param {AcuitySettings} settings */
export function hasCalls({ variation }) {
  return variation === "standard" || variation === "points";
}

/** @param {AcuitySettings} settings */
function offered(settings) {
  if (settings.variation.endsWith("solitaire")) return [];
  if (hasCalls(settings)) return Object.keys(HELPS);
  const anywhere = Object.keys(HELPS).filter((help) => !HELPS[help].needsCalls);
  return settings.variation === "sprint" ? ["early-look", ...anywhere] : anywhere;
}

/** @param {AcuitySettings} settings @param {string | null} player */
function helpsOf(settings, player) {
  return offered(settings).filter((help) =>
    settings.helps[player ?? ""]?.some((given) => given === help),
  );
}

/** How many times as long this player has to point and to show.
 * @param {AcuitySettings} settings @param {string | null} player */
export function clockFactor(settings, player) {
  return helpsOf(settings, player).includes("more-time") ? MORE_TIME_FACTOR : 1;
}

/** What the viewer's helps forbid, in words, or "".
 * @param {{settings: AcuitySettings, you: string | null}} view */
export function ownRules({ settings, you }) {
  return helpsOf(settings, you)
    .flatMap((help) => HELPS[help].rule ?? [])
    .join(" ");
}

/** @param {{settings: AcuitySettings, you: string | null}} view */
export function turnAdvice({ settings, you }) {
  const mayTurn = !helpsOf(settings, you).includes("natural-only");
  return mayTurn ? t("acuity-tap-to-turn") : t("acuity-no-turning");
}

/** @param {{settings: AcuitySettings, you: string | null}} view */
export function hasNoEdge({ settings, you }) {
  return helpsOf(settings, you).includes("no-outside-edge");
}

/** @param {{settings: AcuitySettings}} view @param {string} player */
export function tags({ settings }, player) {
  const isYoungest = hasCalls(settings) && settings.youngest === player;
  return helpTags(settings, player, [
    ...(isYoungest ? [t("acuity-youngest")] : []),
    ...helpsOf(settings, player).map((help) => t(`acuity-tag-${help}`)),
  ]);
}

/** @param {Room} room @param {string} player */
export function aboutPlayer(room, player) {
  const { settings } = room;
  const own = helpsOf(settings, player);
  /** @param {object} settings */
  const configure = (settings) => room.send({ type: "configure", settings });
  /** @param {string} help */
  const helpChoice = (help) =>
    choice(markup(`acuity-help-${help}`), own.includes(help), (on) => {
      // Those that this variation lacks are kept, for the next one that has them.
      /** @type {string[]} */
      const given = settings.helps[player] ?? [];
      const others = given.filter((other) => other !== help && other !== OPPOSITES[help]);
      configure({ helps: { ...settings.helps, [player]: on ? [...others, help] : others } });
    });
  const [younger, older] = [true, false].map((isYounger) =>
    offered(settings).filter((help) => !!HELPS[help].isAdvantage === isYounger),
  );
  const youngest = choice(markup("acuity-make-youngest"), settings.youngest === player, (on) =>
    configure({ youngest: on ? player : null }),
  );
  const singles = [
    younger.length
      ? html`<div><h3>${t("acuity-if-younger")}</h3>${hasCalls(settings) ? youngest : ""}${younger.map(helpChoice)}</div>`
      : "",
    older.length ? html`<div><h3>${t("acuity-if-older")}</h3>${older.map(helpChoice)}</div>` : "",
  ];
  return offered(settings).length
    ? helpsControls(room, player, effectOfYounger(settings), singles)
    : "";
}

/** @param {AcuitySettings} settings */
function effectOfYounger(settings) {
  if (hasCalls(settings)) return t("helps-acuity-younger");
  return settings.variation === "sprint" ? t("helps-sprint-younger") : t("helps-no-effect");
}
