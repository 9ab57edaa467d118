// The host's controls: who gets in, each player, and stepping in during a game.

import { GAMES } from "../games/catalog.js";
import { t } from "../i18n.js";
import { verbatim } from "../markup.js";
import { html, nothing } from "../vendor/lit-html.js";
import { askFirst, choice, titledDialog } from "./widgets.js";

/**
 * @import { PersonView } from "../wire.js"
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
  // Nothing is at stake in a practice round, so it needs no question.
  const endPractice = html`<button class="button small" @click=${() => room.send({ type: "abandon" })}>${t("host-end-practice")}</button>`;
  return html`
    <h3>${t("host-heading")}</h3>
    <div class="buttons">
      ${view.phase === "paused" ? nothing : html`<button class="button small" @click=${() => room.send({ type: "pause" })}>${t("host-pause")}</button>`}
      ${view.is_practice ? endPractice : [view.has_rounds ? careful("end_round", endRound) : nothing, careful("abandon", abandon)]}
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
