// The host's controls: who gets in, each player, the lineup, and stepping in during a game.

import { allPresets, GAMES, titleOf } from "../games/catalog.js";
import { html, nothing } from "../vendor/lit-html.js";
import { askFirst, choice, icon, titledDialog } from "./widgets.js";

/**
 * @import { PersonView, PlannedGame } from "../wire.js"
 * @import { Room } from "./room.js"
 */

/** @param {Room} room */
export function accessControls(room) {
  const asked = Object.assign({}, room.view, ...room.pending("set_door"));
  return html`<div>
    ${choice("Lock the room: nobody new gets in", asked.locked, (locked) => room.send({ type: "set_door", locked }))}
    ${choice("List it on the home page, for anyone", asked.listed, (listed) => room.send({ type: "set_door", listed }))}
  </div>`;
}

/** @param {Room} room @param {string} id */
export function openPlayer(room, id) {
  room.setDialog(() => {
    const { view } = room;
    const player = room.everyone.find((one) => one.id === id);
    if (!player)
      return titledDialog(room, "Gone", html`<p>That player is no longer in the room.</p>`);
    const extras =
      view.phase === "lobby" ? GAMES[view.game].module.aboutPlayer?.(room, id) : nothing;
    return titledDialog(
      room,
      html`<bdi>${player.name}</bdi>`,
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
  const consequence = `They cannot come back to this room.${spoilsRating ? " This game becomes unrated." : ""}`;
  const remove = () =>
    bot && !(room.isPlaying && isSeated)
      ? send("remove")
      : askFirst(room, "Remove them", bot ? "The bot ranks last in this game." : consequence, () =>
          send("remove"),
        );
  const handOver = () =>
    askFirst(room, "Make them host", "They get the host’s controls, and you lose them.", () =>
      send("hand_over"),
    );
  return html`<div class="buttons">
    ${bot || !connected ? nothing : html`<button class="button small" @click=${handOver}>Make host</button>`}
    <button class="button small red" @click=${remove}>Remove</button>
  </div>`;
}

/** @param {Room} room */
export function duringGame(room) {
  const { view } = room;
  /** @param {"end_round" | "abandon"} type @param {string} action @param {string} consequence */
  const careful = (type, action, consequence) =>
    html`<button class="button small" @click=${() => askFirst(room, action, consequence, () => room.send({ type }))}>${action}</button>`;
  return html`
    <h3>As host</h3>
    <div class="buttons">
      ${view.phase === "paused" ? nothing : html`<button class="button small" @click=${() => room.send({ type: "pause" })}>Pause</button>`}
      ${view.has_rounds ? careful("end_round", "End the round", view.unrated ? "It ends for everyone, finished or not." : "If that cuts a connected player short, the game becomes unrated.") : nothing}
      ${careful("abandon", "Abandon the game", costOfAbandoning(room))}
    </div>
    <details>
      <summary>Players and the door</summary>
      <div class="buttons">
        ${room.everyone
          .filter(({ id, left }) => id !== view.you && !left)
          .map(
            ({ id, name }) =>
              html`<button class="button small" @click=${() => openPlayer(room, id)}><bdi>${name}</bdi></button>`,
          )}
      </div>
      ${accessControls(room)}
    </details>`;
}

/** @param {Room} room */
function costOfAbandoning({ view, me }) {
  if (!view.has_begun) return "It ends for everyone. It has not begun, so it leaves no result.";
  if (view.unrated?.reason === "no-rivals") return "It ends for everyone, as it stands.";
  if (me) return "It ends for everyone, and you rank last.";
  return view.unrated ? "It ends for everyone." : "It ends for everyone, and is not rated.";
}

/** @param {Room} room */
export function lineup(room) {
  /** @returns {PlannedGame[]} */
  const asked = () => room.pending("line_up").at(-1)?.games ?? room.view.lineup;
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
      "Line up a game",
      html`${allPresets().map((preset) => html`<button class="button" @click=${() => add(preset)}>${titleOf(preset)}</button>`)}
        <small>You can change its settings when its turn comes.</small>`,
    );
  return html`<section class="card">
    <header>
      <h2>Later tonight</h2>
      ${canEdit ? html`<button class="button small" @click=${() => room.setDialog(presets)}>Line up a game</button>` : nothing}
    </header>
    ${
      games.length
        ? html`<ol class="lineup">${games.map(
            (planned, index) => html`<li>${titleOf(planned)}
              ${canEdit ? html`<button aria-label="Drop ${titleOf(planned)}" @click=${() => set(games.filter((_, other) => other !== index))}>${icon("close")}</button>` : nothing}
            </li>`,
          )}</ol>`
        : nothing
    }
  </section>`;
}
