// Help for younger players: setting it in the lobby, and showing what it forbids.

import { choice } from "../../room/widgets.js";
import { html } from "../../vendor/lit-html.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { AcuitySettings } from "../../wire.js"
 */

/** @type {Record<string, {name: string, does: string, needsCalls?: true, rule?: string}>} */
const HELPS = {
  "early-look": { name: "early look", does: "sees each tile before the others", needsCalls: true },
  snatch: { name: "snatch", does: "may take an older player’s match", needsCalls: true },
  "count-to-ten": { name: "counts to ten", does: "cannot call at first", needsCalls: true },
  "no-outside-edge": {
    name: "no outside edge",
    does: "may not use the outer ring",
    rule: "Keep off the outer ring.",
  },
  "natural-only": {
    name: "natural only",
    does: "may not turn a tile",
    rule: "You may not turn a tile.",
  },
  "turning-only": { name: "turning only", does: "must turn a tile", rule: "You must turn a tile." },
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
  return mayTurn ? "Tap a symbol to turn" : "No turning allowed";
}

/** @param {{settings: AcuitySettings, you: string | null}} view */
export function hasNoEdge({ settings, you }) {
  return helpsOf(settings, you).includes("no-outside-edge");
}

/** @param {{settings: AcuitySettings}} view @param {string} player */
export function tags({ settings }, player) {
  const isYoungest = hasCalls(settings) && settings.youngest === player;
  return [
    ...(isYoungest ? ["youngest"] : []),
    ...helpsOf(settings, player).map((help) => HELPS[help].name),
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
    choice(html`<b>${HELPS[help].name}</b>: ${HELPS[help].does}`, own.includes(help), (on) => {
      const others = own.filter((other) => other !== help && other !== OPPOSITES[help]);
      configure({ helps: { ...settings.helps, [player]: on ? [...others, help] : others } });
    });
  const [younger, older] = [true, false].map((isYounger) =>
    offered(settings).filter((help) => ["early-look", "snatch"].includes(help) === isYounger),
  );
  const youngest = choice(html`<b>youngest</b>: flips first`, settings.youngest === player, (on) =>
    configure({ youngest: on ? player : null }),
  );
  return [
    younger.length ? html`<div><h3>If younger</h3>${youngest}${younger.map(helpChoice)}</div>` : "",
    older.length ? html`<div><h3>If older</h3>${older.map(helpChoice)}</div>` : "",
  ];
}
