// The switches for the whole room: who gets in, what they are called, and what they may say.

import { t } from "../../i18n.js";
import { markup } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { choice } from "../widgets.js";
import { playerButtons } from "./players.js";

/**
 * @import { OptionsView } from "../../wire.js"
 * @import { Room } from "../room.js"
 */

/** @param {Room} room */
export function switches(room) {
  const { view } = room;
  const door = Object.assign({}, view, ...room.pending("set_door"));
  const options = Object.assign({}, view.options, ...room.pending("set_options"));
  /** @param {keyof OptionsView} name @param {string} label */
  const option = (name, label) =>
    choice(label, options[name], (isOn) => room.send({ type: "set_options", [name]: isOn }));
  return html`<div class="switches">
    ${view.stands_in_for ? html`<small>${markup("host-standing-in", { name: room.name(view.stands_in_for) })}</small>` : nothing}
    ${choice(t("host-lock"), door.locked, (locked) => room.send({ type: "set_door", locked }))}
    ${option("approve_arrivals", t("host-approve"))}
    ${option("hide_code", t("host-hide-code"))}
    ${choice(t("host-list"), door.listed, (listed) => room.send({ type: "set_door", listed }))}
    ${option("generated_names", t("host-generated-names"))}
    ${option("chat", t("host-chat"))}
    ${option("cheers", t("host-cheers"))}
  </div>`;
}

/** @param {Room} room */
export function playersAndSwitches(room) {
  return html`<div class="stack">${playerButtons(room)} ${switches(room)}</div>`;
}

/** @param {Room} room @param {string} [label] */
export function spreadsheetLink({ view: { night }, site }, label = t("host-spreadsheet")) {
  if (!night?.games && !night?.standings.length) return nothing;
  return html`<a class="button small" href="${site.base}/nights/${night.id}/players.csv" download>${label}</a>`;
}
