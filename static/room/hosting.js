// The host's controls: who gets in, each player, the lineup, and stepping in during a game.

import { allPresets, GAMES, titleOf } from "../games/catalog.js";
import { t } from "../i18n.js";
import { verbatim } from "../markup.js";
import { html, nothing } from "../vendor/lit-html.js";
import { askFirst, choice, icon, titledDialog } from "./widgets.js";

/**
 * @import { PersonView, PlannedGame } from "../wire.js"
 * @import { Room } from "./room.js"
 * @import { Warning } from "./widgets.js"
 */

/** @param {Room} room */
export function accessControls(room) {
  const asked = Object.assign({}, room.view, ...room.pending("set_door"));
  return html`<div>
    ${choice(t("host-lock"), asked.locked, (locked) => room.send({ type: "set_door", locked }))}
    ${choice(t("host-list"), asked.listed, (listed) => room.send({ type: "set_door", listed }))}
  </div>`;
}

/** @param {Room} room @param {string} id */
export function openPlayer(room, id) {
  room.setDialog(() => {
    const { view } = room;
    const player = room.everyone.find((one) => one.id === id);
    if (!player) return titledDialog(room, t("host-gone"), html`<p>${t("host-gone-note")}</p>`);
    const extras =
      view.phase === "lobby" ? GAMES[view.game].module.aboutPlayer?.(room, id) : nothing;
    return titledDialog(
      room,
      verbatim(player.name),
      html`${extras}${id === view.you ? nothing : guestButtons(room, player)}`,
    );
  });
}

/** @param {Room} room @param {PersonView} player */
function guestButtons(room, { id, bot, connected }) {
  /** @param {"remove" | "hand_over"} type */
  const send = (type) => {
    room.setDialog(null);
    room.send({ type, player: id });
  };
  const isSeated = room.view.players.some((one) => one.id === id && !one.left);
  const spoilsRating = room.isPlaying && isSeated && connected && !room.view.unrated;
  const removal = {
    question: t("host-remove-ask"),
    consequence: bot ? t("host-remove-bot") : t("host-remove-note", { rated: spoilsRating }),
    action: t("host-remove-yes"),
  };
  const handingOver = {
    question: t("host-hand-over-ask"),
    consequence: t("host-hand-over-note"),
    action: t("host-hand-over-yes"),
  };
  const remove = () =>
    bot && !(room.isPlaying && isSeated)
      ? send("remove")
      : askFirst(room, removal, () => send("remove"));
  const handOver = () => askFirst(room, handingOver, () => send("hand_over"));
  return html`<div class="buttons">
    ${bot || !connected ? nothing : html`<button class="button small" @click=${handOver}>${t("host-hand-over")}</button>`}
    <button class="button small red" @click=${remove}>${t("host-remove")}</button>
  </div>`;
}

/** @param {Room} room */
export function duringGame(room) {
  const { view } = room;
  const endRound = {
    question: t("host-end-round-ask"),
    consequence: view.unrated ? t("host-end-round-unrated") : t("host-end-round-rated"),
    action: t("host-end-round"),
  };
  const abandon = {
    question: t("host-abandon-ask"),
    consequence: costOfAbandoning(room),
    action: t("host-abandon"),
  };
  /** @param {"end_round" | "abandon"} type @param {Warning} warning */
  const careful = (type, warning) =>
    html`<button class="button small" @click=${() => askFirst(room, warning, () => room.send({ type }))}>${warning.action}</button>`;
  return html`
    <h3>${t("host-heading")}</h3>
    <div class="buttons">
      ${view.phase === "paused" ? nothing : html`<button class="button small" @click=${() => room.send({ type: "pause" })}>${t("host-pause")}</button>`}
      ${view.has_rounds ? careful("end_round", endRound) : nothing}
      ${careful("abandon", abandon)}
    </div>
    <details>
      <summary>${t("host-players")}</summary>
      <div class="buttons">
        ${room.everyone
          .filter(({ id, left }) => id !== view.you && !left)
          .map(
            ({ id, name }) =>
              html`<button class="button small" @click=${() => openPlayer(room, id)}>${verbatim(name)}</button>`,
          )}
      </div>
      ${accessControls(room)}
    </details>`;
}

/** @param {Room} room */
function costOfAbandoning({ view, me }) {
  if (!view.has_begun) return t("host-abandon-unbegun");
  if (view.unrated?.reason === "no-rivals") return t("host-abandon-no-rivals");
  if (me) return t("host-abandon-last");
  return view.unrated ? t("host-abandon-unrated") : t("host-abandon-rated");
}

/** @param {Room} room */
export function lineup(room) {
  /** @returns {PlannedGame[]} */
  const asked = () => room.pending("line_up").slice(-1)[0]?.games ?? room.view.lineup;
  const games = asked();
  const canEdit = room.isHost;
  if (!games.length && !canEdit) return nothing;
  /** @param {PlannedGame[]} games */
  const set = (games) => room.send({ type: "line_up", games });
  /** @param {PlannedGame} preset */
  const add = (preset) => {
    room.setDialog(null);
    set([...asked(), preset]);
  };
  const presets = () =>
    titledDialog(
      room,
      t("host-line-up"),
      html`${allPresets().map((preset) => html`<button class="button" @click=${() => add(preset)}>${titleOf(preset)}</button>`)}
        <small>${t("host-line-up-note")}</small>`,
    );
  return html`<section class="card">
    <header>
      <h2>${t("host-lineup")}</h2>
      ${canEdit ? html`<button class="button small" @click=${() => room.setDialog(presets)}>${t("host-line-up")}</button>` : nothing}
    </header>
    ${
      games.length
        ? html`<ol class="lineup">${games.map(
            (planned, index) => html`<li>${titleOf(planned)}
              ${canEdit ? html`<button aria-label=${t("host-drop", { game: titleOf(planned) })} @click=${() => set(games.filter((_, other) => other !== index))}>${icon("close")}</button>` : nothing}
            </li>`,
          )}</ol>`
        : nothing
    }
  </section>`;
}
