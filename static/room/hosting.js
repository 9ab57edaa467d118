// The host's part of the menu, and the way to the tools in host/, which most rooms never need.

import { addStyles } from "../add-styles.js";
import { GAMES } from "../games/catalog.js";
import { fetchMessages, t } from "../i18n.js";
import { html, nothing } from "../vendor/lit-html.js";
import { OnDemand } from "./loading/on-demand.js";
import { askFirst } from "./page/widgets.js";

/**
 * @import { Room } from "./room.js"
 * @import { Warning } from "./page/widgets.js"
 */

const tools = new OnDemand(
  () => [
    import("./host/tools.js"),
    fetchMessages("hosting"),
    addStyles("hosting"),
    addStyles("waiting-notice"),
  ],
  t("host-tools-failed"),
);

/** The room is drawn again once they have come. @param {Room} room */
export function loadHostTools(room) {
  return tools.load(room);
}

/** They are undefined until they have come.
 * @param {Room} room @param {boolean} [areWanted] whether to fetch them */
export function hostTools(room, areWanted = true) {
  if (areWanted) loadHostTools(room);
  return tools.module;
}

/** @param {Room} room @param {string} id */
export async function openPlayer(room, id) {
  await loadHostTools(room);
  tools.module?.openPlayer(room, id);
}

/** The lobby has all this on its own page. @param {Room} room */
export function hostMenu(room) {
  if (!room.isHost || room.view.phase === "lobby") return nothing;
  return html`
    <h3>${t("host-heading")}</h3>
    ${room.isPlaying ? html`<div class="buttons">${gameButtons(room)}</div>` : hostTools(room)?.spreadsheetLink(room)}
    <details>
      <summary>${t("host-players")}</summary>
      ${hostTools(room)?.playersAndSwitches(room)}
    </details>`;
}

/** @param {Room} room */
function gameButtons(room) {
  return [pauseButton(room), moreTimeButton(room), endRoundButton(room), abandonButton(room)];
}

/** @param {Room} room */
export function pauseButton(room) {
  if (room.view.phase === "paused") return nothing;
  return html`<button class="button small" @click=${() => room.send({ type: "pause" })}>${t("host-pause")}</button>`;
}

/** @param {Room} room */
export function moreTimeButton(room) {
  if (!room.view.can_add_time) return nothing;
  const add = () => {
    room.setDialog(null);
    room.send({ type: "add_time" });
  };
  return html`<button class="button small" @click=${add}>${t("host-more-time")}</button>`;
}

/** @param {Room} room */
export function endRoundButton(room) {
  const { game, settings, has_rounds, is_practice, unrated } = room.view;
  if (!has_rounds || is_practice) return nothing;
  return carefulButton(room, "end_round", {
    question: t("host-end-round-ask"),
    consequence: unrated ? t("host-end-round-unrated") : t("host-end-round-rated"),
    action: t("host-end-round"),
    ...GAMES[game].module.endRoundWords?.(settings),
  });
}

/** Nothing is at stake in a practice round, so it needs no question. @param {Room} room */
export function abandonButton(room) {
  if (room.view.is_practice)
    return html`<button class="button small" @click=${() => room.send({ type: "abandon" })}>${t("host-end-practice")}</button>`;
  return carefulButton(room, "abandon", {
    question: t("host-abandon-ask"),
    consequence: costOfAbandoning(room),
    action: t("host-abandon"),
  });
}

/** @param {Room} room @param {"end_round" | "abandon"} type @param {Warning} warning */
function carefulButton(room, type, warning) {
  return html`<button class="button small" @click=${() => askFirst(room, warning, () => room.send({ type }))}>${warning.action}</button>`;
}

/** @param {Room} room */
function costOfAbandoning({ view, me }) {
  if (!view.has_begun) return t("host-abandon-unbegun");
  if (view.unrated?.reason === "no-rivals") return t("host-abandon-no-rivals");
  if (me?.id === view.host) return t("host-abandon-last");
  return view.unrated ? t("host-abandon-unrated") : t("host-abandon-rated");
}
