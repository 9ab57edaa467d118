// The switches for the whole room: who gets in, what they are called, and what they may say.

import { t } from "../../i18n.js";
import { markup } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { choice } from "../page/widgets.js";
import { playerButtons } from "./players.js";

/**
 * @import { LobbyView, Switches } from "../../wire.js"
 * @import { Room } from "../room.js"
 */

/** @param {Room} room */
export function switches(room) {
  const { view } = room;
  const door = Object.assign({}, view, ...room.pending("set_door"));
  const options = Object.assign({}, view.options, ...room.pending("set_options"));
  /** @param {keyof Switches} name @param {string} label */
  const option = (name, label) =>
    choice(label, options[name], (isOn) => room.send({ type: "set_options", [name]: isOn }));
  return html`<div class="switches">
    ${view.stands_in_for ? html`<small>${markup("host-standing-in", { name: room.name(view.stands_in_for) })}</small>` : nothing}
    ${view.phase === "lobby" && !view.club ? playersOnly(/** @type {Room<LobbyView>} */ (room)) : nothing}
    ${choice(t("host-lock"), door.locked, (locked) => room.send({ type: "set_door", locked }))}
    ${option("approve_arrivals", t("host-approve"))}
    ${option("hide_code", t("host-hide-code"))}
    ${view.club && view.audience !== "public" ? nothing : listing(room, door.listed)}
    ${option("generated_names", t("host-generated-names"))}
    ${option("chat", t("host-chat"))}
    ${option("cheers", t("host-cheers"))}
  </div>`;
}

/** @param {Room<LobbyView>} room */
function playersOnly(room) {
  const { audience, is_audience_fixed } = Object.assign(
    {},
    room.view,
    ...room.pending("set_audience"),
  );
  const set = (/** @type {boolean} */ isOn) =>
    room.send({ type: "set_audience", audience: isOn ? "players" : "public" });
  return html`${choice(t("host-players-only"), audience === "players", set, is_audience_fixed)}
    <small>${is_audience_fixed ? t("host-audience-fixed") : t("host-players-only-note")}</small>`;
}

/** @param {Room} room @param {boolean} isListed */
function listing(room, isListed) {
  const isPrivate = room.view.audience !== "public";
  return html`${choice(t("host-list"), isListed, (listed) => room.send({ type: "set_door", listed }), isPrivate)}
    ${isPrivate ? html`<small>${t("host-list-private")}</small>` : nothing}`;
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
