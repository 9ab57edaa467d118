// Help for younger players: setting it in the lobby, and showing what it forbids.

import { t } from "../../i18n.js";
import { markup } from "../../markup.js";
import { choice } from "../../room/widgets.js";
import { html } from "../../vendor/lit-html.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { AcuitySettings } from "../../wire.js"
 */

/** @type {Record<string, {needsCalls?: true, rule?: string}>} */
const HELPS = {
  "early-look": { needsCalls: true },
  snatch: { needsCalls: true },
  "count-to-ten": { needsCalls: true },
  "no-outside-edge": { rule: t("acuity-rule-edge") },
  "natural-only": { rule: t("acuity-rule-natural") },
  "turning-only": { rule: t("acuity-rule-turning") },
};
/** @type {Record<string, string>} */
const OPPOSITES = { "natural-only": "turning-only", "turning-only": "natural-only" };

/** @param {AcuitySettings} settings */
export function hasCalls({ variation }) {
  return variation === "standard" || variation === "points";
}

/** @param {AcuitySettings} settings */
function offered(settings) {
  if (settings.variation.endsWith("solitaire")) return [];
  return Object.keys(HELPS).filter((help) => hasCalls(settings) || !HELPS[help].needsCalls);
}

/** @param {AcuitySettings} settings @param {string | null} player */
function helpsOf(settings, player) {
  return offered(settings).filter((help) =>
    settings.helps[player ?? ""]?.some((given) => given === help),
  );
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
  return [
    ...(isYoungest ? [t("acuity-youngest")] : []),
    ...helpsOf(settings, player).map((help) => t(`acuity-tag-${help}`)),
  ];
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
      const others = own.filter((other) => other !== help && other !== OPPOSITES[help]);
      configure({ helps: { ...settings.helps, [player]: on ? [...others, help] : others } });
    });
  const [younger, older] = [true, false].map((isYounger) =>
    offered(settings).filter((help) => ["early-look", "snatch"].includes(help) === isYounger),
  );
  const youngest = choice(markup("acuity-make-youngest"), settings.youngest === player, (on) =>
    configure({ youngest: on ? player : null }),
  );
  return [
    younger.length
      ? html`<div><h3>${t("acuity-if-younger")}</h3>${youngest}${younger.map(helpChoice)}</div>`
      : "",
    older.length ? html`<div><h3>${t("acuity-if-older")}</h3>${older.map(helpChoice)}</div>` : "",
  ];
}
