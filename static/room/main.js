// The room's page. It draws views and sends commands; the server judges everything.

import { GAMES } from "../games/catalog.js";
import { html, render } from "../vendor/lit-html.js";
import { Connection } from "./connection.js";
import { bar, layOut } from "./frame.js";
import { lobby } from "./lobby.js";
import { notify, say, warn } from "./notices.js";
import { podium, verdict } from "./podium.js";
import { sound } from "./sounds.js";
import { Table } from "./table.js";

/** @import { AnyView, GameModule, Play } from "./table.js" */

const LINE_WARNINGS = {
  open: "",
  lost: "Connection lost. Reconnecting… Your moves are kept.",
  unsaved: "The server cannot save just now. Your moves are kept, and tried again.",
  blocked: "Cannot open a live connection. A proxy or firewall may be blocking WebSockets.",
};
// The screen already shows why: the game had simply moved on.
const QUIET_REFUSALS = ["wrong-tile", "wrong-round", "wrong-game"];

const root = /** @type {HTMLElement} */ (document.getElementById("room"));
const { base = "", code = "", invitation = "" } = root.dataset;

/** @type {Table<AnyView> | undefined} */
let table;
/** @type {Play | undefined} */
let play;

const address = new URL(`${base}/api/v1/rooms/${code}/socket`, location.href);
address.protocol = address.protocol.replace("http", "ws");
if (root.classList.contains("screen")) address.search = "watch=1";

const connection = new Connection(address.href, {
  view: seeView,
  answer(command, refusal) {
    if (refusal && !QUIET_REFUSALS.includes(refusal.reason)) notify(refusal.message);
    if (!refusal && command.type === "leave") location.assign(`${base}/`);
    draw();
  },
  line: (line) => warn(LINE_WARNINGS[line]),
  turnedAway({ message }) {
    table = play = undefined;
    warn("");
    render(apology(message), root);
  },
});

/** @param {AnyView} view */
function seeView(view) {
  const before = table?.view;
  table ??= new Table(view, connection, draw, { base, invitation });
  table.view = view;
  if (before?.phase !== view.phase) table.dialog = null;
  if (view.phase === "lobby") play = undefined;
  else if (!play || before?.game_number !== view.game_number) play = gameOf(view).play(table);
  else play.changed(before);
  if (before && before.phase !== "finished" && view.phase === "finished") {
    say(verdict(table));
    sound("win");
  }
  draw();
}

/** @param {AnyView} view @returns {GameModule} */
function gameOf(view) {
  return GAMES[view.game].module;
}

function draw() {
  if (!table) return;
  const open = table.dialog;
  const closed = () => table?.dialog && !dialog.open && table.open(null);
  render(
    html`${phase(table)}
      <dialog class="card" aria-labelledby="dialog-title" @close=${closed}><div>${open?.()}</div></dialog>`,
    root,
  );
  const dialog = /** @type {HTMLDialogElement} */ (root.querySelector("dialog"));
  if (open && !dialog.open) dialog.showModal();
  if (!open && dialog.open) dialog.close();
}

/** @param {Table<AnyView>} table */
function phase(table) {
  const game = gameOf(table.view);
  const { title } = GAMES[table.view.game];
  if (!play) return [bar(table, game, html`${title} <small>Lobby</small>`), lobby(table, game)];
  if (table.view.phase === "finished") return [bar(table, game, title), podium(table, play)];
  const scene = play.scene();
  return [bar(table, game, scene.title, scene), layOut(table, scene)];
}

/** @param {string} message */
function apology(message) {
  return html`
    <header class="bar"><h1>Game Night</h1></header>
    <main>
      <div class="card narrow">
        <h2>Woops!</h2>
        <p>${message}</p>
        <a class="button" href="${base}/">Back to the games</a>
      </div>
    </main>`;
}

addEventListener("keydown", (event) => {
  if (!table || table.dialog || event.altKey || table.view.phase === "finished") return;
  if (play?.key(event)) event.preventDefault();
});
