// The room's settings: menus for the host, and plain words for everyone else.

import { html, nothing } from "../vendor/lit-html.js";

/** @import { AnyView, Field, Table } from "./table.js" */

/** @param {number[]} choices @returns {[number, string][]} */
export function seconds(...choices) {
  return choices.map((value) => [value, `${value} seconds`]);
}

/** The clocks of every race. @type {Field[]} */
export const RACE_CLOCKS = [
  { name: "countdown_s", label: "Countdown", options: seconds(0, 3, 5, 10), advanced: true },
  {
    name: "fair_calls",
    label: "Close calls",
    options: [
      [true, "Allow for slow lines"],
      [false, "First to arrive wins"],
    ],
    advanced: true,
  },
];

/** The server starts another game from its defaults, so this tab remembers what each was set to.
 * @param {Table<AnyView>} table @param {string} game */
export function switchGame(table, game) {
  const key = `settings ${table.view.code}`;
  const known = JSON.parse(sessionStorage.getItem(key) ?? "{}");
  // They are used once, so that settings which the server refuses cannot bar a game for good.
  const { [game]: settings, ...others } = { ...known, [table.view.game]: table.settings };
  sessionStorage.setItem(key, JSON.stringify(others));
  table.send({ type: "configure", game, settings });
}

/** @param {Table<AnyView>} table @param {Field[]} fields */
export function settings(table, fields) {
  const advanced = fields.filter((field) => field.advanced);
  return html`
    ${list(
      table,
      fields.filter((field) => !field.advanced),
    )}
    ${advanced.length ? html`<details><summary>Clocks</summary>${list(table, advanced)}</details>` : nothing}`;
}

/** @param {Table<AnyView>} table @param {Field[]} fields */
function list(table, fields) {
  if (table.isHost) {
    return html`<div class="settings">${fields.map((field) => menu(table, field))}</div>`;
  }
  return html`<dl class="settings">
    ${fields.map((field) => {
      const { options, chosen } = choices(table, field);
      return html`<dt>${field.label}</dt><dd>${options[chosen][1]}</dd>`;
    })}
  </dl>`;
}

/** @param {Table<AnyView>} table @param {Field} field */
function menu(table, field) {
  const { options, chosen } = choices(table, field);
  /** @param {Event} event */
  const choose = (event) => {
    const { selectedIndex } = /** @type {HTMLSelectElement} */ (event.target);
    table.send({
      type: "configure",
      settings: { ...field.resets, [field.name]: options[selectedIndex][0] },
    });
  };
  return html`
    <label for="setting-${field.name}">${field.label}</label>
    <select id="setting-${field.name}" @change=${choose}>
      ${options.map(([, label], index) => html`<option .selected=${index === chosen}>${label}</option>`)}
    </select>
    ${field.note ? html`<small>${field.note}</small>` : nothing}`;
}

/** A program may have set a value that the menu does not offer, so that one is added.
 * @param {Table<AnyView>} table @param {Field} field */
function choices(table, field) {
  const value = table.settings[field.name];
  const options = [...field.options];
  if (!options.some(([offered]) => offered === value)) options.push([value, String(value)]);
  return { options, chosen: options.findIndex(([offered]) => offered === value) };
}
