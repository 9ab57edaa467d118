// What a host can do about one player: help, rename, mute or remove them, or make them host.

import { GAMES } from "../../games/catalog.js";
import { language, t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { askFirst, choice, MAX_NAME_LENGTH, titledDialog } from "../page/widgets.js";

/**
 * @import { PersonView } from "../../wire.js"
 * @import { Room } from "../room.js"
 */

/** By name, so that one is found among thirty. Those who have gone are still in the standings.
 * @param {Room} room */
export function playerButtons(room) {
  const { host, night } = room.view;
  const here = room.everyone.filter(({ left }) => !left);
  const gone = (night?.standings ?? []).filter(({ id }) => !here.some((one) => one.id === id));
  const people = [...here, ...gone]
    .filter(({ id }) => id !== host)
    .sort((a, b) => a.name.localeCompare(b.name, language()));
  return html`<div class="buttons player-buttons">
    ${people.map(({ id, name }) => html`<button class="button small" @click=${() => openPlayer(room, id)}>${verbatim(name)}</button>`)}
  </div>`;
}

/** @param {Room} room @param {string} id */
export function openPlayer(room, id) {
  room.setDialog(() => {
    const { view, site } = room;
    const player = room.everyone.find((one) => one.id === id);
    if (!player) return whoHasGone(room, id);
    const mayHelp = view.phase === "lobby" && view.players.some((one) => one.id === id);
    const ownName = view.hosting?.own_names[id];
    return titledDialog(
      room,
      verbatim(player.name),
      html`${ownName ? html`<p>${markup("host-real-name", { name: verbatim(ownName) })}</p>` : nothing}
        ${mayHelp && !site.isScreen ? GAMES[view.game].module.aboutPlayer?.(room, id) : nothing}
        ${id === view.host ? nothing : [muteChoice(room, player), guestButtons(room, player)]}`,
    );
  });
}

/** @param {Room} room @param {string} id */
function whoHasGone(room, id) {
  const ranked = room.view.night?.standings.find((one) => one.id === id);
  return titledDialog(
    room,
    ranked ? verbatim(ranked.name) : t("host-gone"),
    html`<p>${t("host-gone-note")}</p>${ranked ? renameButton(room, ranked) : nothing}`,
  );
}

/** @param {Room} room @param {PersonView} player */
function muteChoice(room, { id, bot }) {
  if (bot) return nothing;
  const [asked] = room
    .pending("mute")
    .filter(({ player }) => player === id)
    .slice(-1);
  const isMuted = asked?.muted ?? room.view.muted.includes(id);
  return choice(t("host-mute"), isMuted, (muted) => room.send({ type: "mute", player: id, muted }));
}

/** @param {Room} room @param {Pick<PersonView, "id" | "name" | "bot">} player */
function renameButton(room, { id, name, bot }) {
  if (bot) return nothing;
  /** @param {SubmitEvent} event */
  const rename = (event) => {
    event.preventDefault();
    const typed = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name");
    room.send({ type: "rename", player: id, name: String(typed) });
    room.setDialog(null);
  };
  const form = html`<form class="stack" @submit=${rename}>
    <label class="stack">${t("host-new-name")}
      <input name="name" required maxlength=${MAX_NAME_LENGTH} autocomplete="off">
    </label>
    <small>${t("host-rename-note")}</small>
    <button class="button green">${t("host-rename")}</button>
  </form>`;
  const open = () => {
    room.setDialog(() => titledDialog(room, verbatim(name), form));
    /** @type {HTMLElement | null} */ (document.querySelector("dialog form input"))?.focus();
  };
  return html`<button class="button small" @click=${open}>${t("host-rename")}</button>`;
}

/** @param {Room} room @param {PersonView} player */
function guestButtons(room, player) {
  const { id, bot, connected } = player;
  if (room.view.phase === "night-over") return renameButton(room, player);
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
    ${renameButton(room, player)}
    ${bot || !connected ? nothing : html`<button class="button small" @click=${handOver}>${t("host-hand-over")}</button>`}
    <button class="button small red" @click=${remove}>${t("host-remove")}</button>
  </div>`;
}
