// The game and its settings: menus for the host, and plain words for everyone else.

import { GAMES, settingsAt } from "../../games/catalog.js";
import { number, t } from "../../i18n.js";
import { sessionStore } from "../../storage.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { chosenPace, FOR_NEWCOMERS, paceToKeep } from "./pace.js";

/**
 * @import { Settings } from "../../games/catalog.js"
 * @import { LobbyView, PlannedView } from "../../wire.js"
 * @import { Field, Room } from "../room.js"
 */

/** The name of the setting with which a game chooses among its variations. */
export const VARIATION = "variation";

/** What the host chose on earlier nights. Only a host's page is told.
 * @type {{settings: Record<string, Settings | null>, night: PlannedView[]}} */
export const REMEMBERED = {
  settings: {},
  night: [],
  ...JSON.parse(document.getElementById("remembered")?.textContent ?? "{}"),
};

/** @param {number[]} choices @returns {[number, string][]} */
export function seconds(...choices) {
  return choices.map((value) => [value, t("lobby-seconds", { n: value })]);
}

/** The clocks of every race. @type {Field[]} */
export const RACE_CLOCKS = [
  {
    name: "countdown_s",
    label: t("lobby-countdown"),
    options: seconds(0, 3, 5, 10),
    advanced: true,
  },
  {
    name: "fair_calls",
    label: t("lobby-close-calls"),
    options: [
      [true, t("lobby-close-calls-fair")],
      [false, t("lobby-close-calls-first")],
    ],
    advanced: true,
  },
];

/** The menus for the game and its variation. @param {Room<LobbyView>} room @param {Field} [variation] */
export function gameMenus(room, variation) {
  const games = Object.values(GAMES);
  const [asked] = room
    .pending("configure")
    .filter(({ game }) => game)
    .slice(-1);
  const chosen = asked?.game ?? room.view.game;
  /** @param {Event} event */
  const choose = (event) => switchGame(room, games[selectedIn(event)].name);
  return html`<div class="game-menus">
    <select aria-label=${t("lobby-game")} @change=${choose}>
      ${games.map(({ name, title }) => html`<option .selected=${name === chosen}>${title}</option>`)}
    </select>
    ${variation ? html`<label class="unseen" for="setting-${VARIATION}">${variation.label}</label>${menu(room, variation)}` : nothing}
  </div>`;
}

/** The server starts another game from its defaults, so this tab remembers what each was set to.
 * @param {Room<LobbyView>} room @param {string} game */
function switchGame(room, game) {
  const key = `settings ${room.view.code}`;
  // They are used once, so that settings which the server refuses cannot bar a game for good.
  const { [game]: tonight, ...others } = {
    ...sessionStore.get(key),
    [room.view.game]: room.settings,
  };
  sessionStore.set(key, others);
  const earlier = tonight ?? REMEMBERED.settings[game];
  REMEMBERED.settings[game] = null;
  const settings = earlier ?? settingsAt(GAMES[game].variations[0], FOR_NEWCOMERS);
  room.send({ type: "configure", game, settings });
}

/** @param {Room<LobbyView>} room @param {Field[]} fields */
export function settings(room, fields) {
  if (!fields.length) return nothing;
  if (room.isHost) {
    return html`<div class="settings">
      ${fields.map((field) => html`<label for="setting-${field.name}">${field.label}</label>${menu(room, field)}`)}
    </div>`;
  }
  return html`<dl class="settings">
    ${fields.map((field) => {
      const { options, chosen } = choices(room, field);
      const [, label, isVerbatim] = options[chosen];
      return html`<dt>${field.label}</dt><dd translate=${isVerbatim ? "no" : nothing}>${label}</dd>`;
    })}
  </dl>`;
}

/** @param {Room<LobbyView>} room @param {Field} field */
function menu(room, field) {
  const { options, chosen } = choices(room, field);
  /** @param {Event} event */
  const choose = (event) => {
    const [value] = options[selectedIn(event)];
    const pace = field.name === VARIATION ? paceIn(room, value) : {};
    room.send({ type: "configure", settings: { ...field.resets, ...pace, [field.name]: value } });
  };
  return html`<select id="setting-${field.name}" @change=${choose}>
    ${options.map(([, label, isVerbatim], index) => html`<option translate=${isVerbatim ? "no" : nothing} .selected=${index === chosen}>${label}</option>`)}
  </select>`;
}

/** The settings that keep the pace in another variation. Custom ones are left as they are.
 * @param {Room<LobbyView>} room @param {unknown} name */
function paceIn(room, name) {
  const isCustom = room.view.plan.paces.length > 0 && !chosenPace(room);
  const { variations } = GAMES[room.view.game];
  const variation = variations.find(({ settings }) => settings[VARIATION] === name);
  return variation && !isCustom ? settingsAt(variation, paceToKeep(room)) : {};
}

/** @param {Event} event */
function selectedIn({ target }) {
  return /** @type {HTMLSelectElement} */ (target).selectedIndex;
}

/** A program may have set a value that the menu does not offer, so that one is added.
 * @param {Room<LobbyView>} room @param {Field} field */
function choices(room, field) {
  const value = room.settings[field.name];
  const options = [...field.options];
  const label = typeof value === "number" ? number(value, { useGrouping: false }) : String(value);
  if (!options.some(([offered]) => offered === value)) options.push([value, label, true]);
  return { options, chosen: options.findIndex(([offered]) => offered === value) };
}
