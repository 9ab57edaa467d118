// The host's controls: the door, each player, the lineup, and stepping in during a game.

import { allPresets, GAMES, titleOf } from "../games/catalog.js";
import { html, nothing } from "../vendor/lit-html.js";
import { askFirst, choice, icon, sheet } from "./pieces.js";

/** @import { AnyView, Planned, Player, Table } from "./table.js" */

/** @param {Table<AnyView>} table */
export function door(table) {
  const asked = Object.assign({}, table.view, ...table.pending("set_door"));
  return html`<div>
    ${choice("Lock the room: nobody new gets in", asked.locked, (locked) => table.send({ type: "set_door", locked }))}
    ${choice("List it on the home page, for anyone", asked.listed, (listed) => table.send({ type: "set_door", listed }))}
  </div>`;
}

/** @param {Table<AnyView>} table @param {string} id */
export function openPlayer(table, id) {
  table.open(() => {
    const { view } = table;
    const player = table.everyone.find((one) => one.id === id);
    if (!player) return sheet(table, "Gone", html`<p>That player is no longer in the room.</p>`);
    const extras =
      view.phase === "lobby" ? GAMES[view.game].module.aboutPlayer?.(table, id) : nothing;
    return sheet(
      table,
      html`<bdi>${player.name}</bdi>`,
      html`${extras}${id === view.you ? nothing : guestButtons(table, player)}`,
    );
  });
}

/** @param {Table<AnyView>} table @param {Player} player */
function guestButtons(table, { id, bot, connected }) {
  /** @param {string} type */
  const send = (type) => {
    table.open(null);
    table.send({ type, player: id });
  };
  const isSeated = table.view.players.some((one) => one.id === id && !one.left);
  const spoilsRating = table.isPlaying && isSeated && connected && !table.view.unrated;
  const consequence = `They cannot come back to this room.${spoilsRating ? " This game becomes unrated." : ""}`;
  const remove = () =>
    bot && !(table.isPlaying && isSeated)
      ? send("remove")
      : askFirst(table, "Remove them", bot ? "The bot ranks last in this game." : consequence, () =>
          send("remove"),
        );
  const handOver = () =>
    askFirst(table, "Make them host", "They get the host’s controls, and you lose them.", () =>
      send("hand_over"),
    );
  return html`<div class="buttons">
    ${bot || !connected ? nothing : html`<button class="button small" @click=${handOver}>Make host</button>`}
    <button class="button small red" @click=${remove}>Remove</button>
  </div>`;
}

/** @param {Table<AnyView>} table */
export function duringGame(table) {
  const { view } = table;
  /** @param {string} type @param {string} action @param {string} consequence */
  const careful = (type, action, consequence) =>
    html`<button class="button small" @click=${() => askFirst(table, action, consequence, () => table.send({ type }))}>${action}</button>`;
  return html`
    <h3>As host</h3>
    <div class="buttons">
      ${view.phase === "paused" ? nothing : html`<button class="button small" @click=${() => table.send({ type: "pause" })}>Pause</button>`}
      ${view.has_rounds ? careful("end_round", "End the round", view.unrated ? "It ends for everyone, finished or not." : "If that cuts a connected player short, the game becomes unrated.") : nothing}
      ${careful("abandon", "Abandon the game", costOfAbandoning(table))}
    </div>
    <details>
      <summary>Players and the door</summary>
      <div class="buttons">
        ${table.everyone
          .filter(({ id, left }) => id !== view.you && !left)
          .map(
            ({ id, name }) =>
              html`<button class="button small" @click=${() => openPlayer(table, id)}><bdi>${name}</bdi></button>`,
          )}
      </div>
      ${door(table)}
    </details>`;
}

/** @param {Table<AnyView>} table */
function costOfAbandoning({ view, me }) {
  if (!view.has_begun) return "It ends for everyone. It has not begun, so it leaves no result.";
  if (view.unrated?.reason === "no-rivals") return "It ends for everyone, as it stands.";
  if (me) return "It ends for everyone, and you rank last.";
  return view.unrated ? "It ends for everyone." : "It ends for everyone, and is not rated.";
}

/** @param {Table<AnyView>} table */
export function lineup(table) {
  /** @returns {Planned[]} */
  const asked = () => table.pending("line_up").at(-1)?.games ?? table.view.lineup;
  const games = asked();
  const canEdit = table.isHost;
  if (!games.length && !canEdit) return nothing;
  /** @param {object[]} games */
  const set = (games) => table.send({ type: "line_up", games });
  /** @param {object} preset */
  const add = (preset) => {
    table.open(null);
    set([...asked(), preset]);
  };
  const presets = () =>
    sheet(
      table,
      "Line up a game",
      html`${allPresets().map((preset) => html`<button class="button" @click=${() => add(preset)}>${titleOf(preset)}</button>`)}
        <small>You can change its settings when its turn comes.</small>`,
    );
  return html`<section class="card">
    <header>
      <h2>Later tonight</h2>
      ${canEdit ? html`<button class="button small" @click=${() => table.open(presets)}>Line up a game</button>` : nothing}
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
