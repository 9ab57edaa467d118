// The room's settings: menus for the host, and plain words for everyone else.

import { number, t } from "../i18n.js";
import { sessionStore } from "../storage.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Field, Room } from "./room.js" */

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

/** The server starts another game from its defaults, so this tab remembers what each was set to.
 * @param {Room} room @param {string} game */
export function switchGame(room, game) {
  const key = `settings ${room.view.code}`;
  const known = sessionStore.get(key);
  // They are used once, so that settings which the server refuses cannot bar a game for good.
  const { [game]: settings, ...others } = { ...known, [room.view.game]: room.settings };
  sessionStore.set(key, others);
  room.send({ type: "configure", game, settings });
}

/** @param {Room} room @param {Field[]} fields */
export function settings(room, fields) {
  const advanced = fields.filter((field) => field.advanced);
  return html`
    ${list(
      room,
      fields.filter((field) => !field.advanced),
    )}
    ${advanced.length ? html`<details><summary>${t("lobby-clocks")}</summary>${list(room, advanced)}</details>` : nothing}`;
}

/** @param {Room} room @param {Field[]} fields */
function list(room, fields) {
  if (room.isHost) {
    return html`<div class="settings">${fields.map((field) => menu(room, field))}</div>`;
  }
  return html`<dl class="settings">
    ${fields.map((field) => {
      const { options, chosen } = choices(room, field);
      const [, label, isVerbatim] = options[chosen];
      return html`<dt>${field.label}</dt><dd translate=${isVerbatim ? "no" : nothing}>${label}</dd>`;
    })}
  </dl>`;
}

/** @param {Room} room @param {Field} field */
function menu(room, field) {
  const { options, chosen } = choices(room, field);
  /** @param {Event} event */
  const choose = (event) => {
    const { selectedIndex } = /** @type {HTMLSelectElement} */ (event.target);
    room.send({
      type: "configure",
      settings: { ...field.resets, [field.name]: options[selectedIndex][0] },
    });
  };
  return html`
    <label for="setting-${field.name}">${field.label}</label>
    <select id="setting-${field.name}" @change=${choose}>
      ${options.map(([, label, isVerbatim], index) => html`<option translate=${isVerbatim ? "no" : nothing} .selected=${index === chosen}>${label}</option>`)}
    </select>
    ${field.note ? html`<small>${field.note}</small>` : nothing}`;
}

/** A program may have set a value that the menu does not offer, so that one is added.
 * @param {Room} room @param {Field} field */
function choices(room, field) {
  const value = room.settings[field.name];
  const options = [...field.options];
  const label = typeof value === "number" ? number(value, { useGrouping: false }) : String(value);
  if (!options.some(([offered]) => offered === value)) options.push([value, label, true]);
  return { options, chosen: options.findIndex(([offered]) => offered === value) };
}
