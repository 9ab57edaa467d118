// The room's page. It draws views and sends commands; the server judges everything.

import { shieldScreen } from "../double-taps.js";
import { GAMES, titleOf } from "../games/catalog.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { showCheers } from "./cheers.js";
import { Connection } from "./connection.js";
import { bar, layOut, paused } from "./frame.js";
import { lobby } from "./lobby.js";
import { nightOver } from "./night.js";
import { notify, say, speakFrom, warn } from "./notices.js";
import { headline, podium } from "./podium.js";
import { sound } from "./sounds.js";
import { hostRequest, tellOfHosts } from "./succession.js";
import { Table } from "./table.js";

/** @import { AnyView, GameModule, Play } from "./table.js" */

const LINE_WARNINGS = {
  open: "",
  lost: "Connection lost. Reconnecting… Your moves are kept.",
  unsaved: "The server cannot save just now. Your moves are kept, and tried again.",
  blocked: "Cannot open a live connection. A proxy or firewall may be blocking WebSockets.",
};
// The screen already shows why: the game had simply moved on.
const QUIET_REFUSALS = ["wrong-tile", "wrong-round", "wrong-game-number", "paused"];

/** @type {Record<string, string>} */
const NEWS = {
  lobby: "Back in the lobby.",
  countdown: "Get ready.",
  paused: "Paused.",
  "night-over": "The night is over.",
};

const NO_BOARD = ["lobby", "paused", "night-over"];
/** These come up while people are still tapping at the game. */
const INTERRUPTING = ["review", "finished"];

const root = /** @type {HTMLElement} */ (document.getElementById("room"));
const { base = "", code = "", invitation = "", returnCode = "" } = root.dataset;
const isScreen = root.classList.contains("screen");
const site = { base, invitation, returnCode, isScreen, isLocal: "local" in root.dataset };

/** @type {Table<AnyView> | undefined} */
let table;
/** @type {Play | undefined} */
let play;
/** The last view that `play` was shown. @type {AnyView | undefined} */
let played;

const address = new URL(`${base}/api/v1/rooms/${code}/socket`, location.href);
address.protocol = address.protocol.replace("http", "ws");
if (isScreen) address.search = "watch=1";

const connection = new Connection(address.href, {
  view: seeView,
  answer(command, refusal) {
    if (refusal && !QUIET_REFUSALS.includes(refusal.reason)) notify(refusal.message);
    if (!refusal && command.type === "leave") location.assign(`${base}/`);
    draw();
  },
  outlastsPause: ({ type }) => !!table && !!gameOf(table.view).OUTLAST_PAUSE?.includes(type),
  line: (line) => warn(LINE_WARNINGS[line]),
  turnedAway({ message }) {
    table = play = undefined;
    warn("");
    speakFrom(document.body);
    render(apology(message), root);
  },
});

/** @param {AnyView} view */
function seeView(view) {
  const before = table?.view;
  table ??= new Table(view, connection, draw, site);
  table.view = view;
  if (before) {
    showCheers(table, before);
    tellOfHosts(table, before);
  } else if ("start" in root.dataset) startAtOnce(table);
  if (before?.phase !== view.phase && !isRoutine(before?.phase, view.phase)) table.dialog = null;
  if (!table.dialog) speakFrom(document.body);
  if (view.game_number !== played?.game_number) play = played = undefined;
  if (!NO_BOARD.includes(view.phase)) {
    if (play) play.changed(played);
    else play = gameOf(view).play(table);
    played = view;
  }
  if (play && before && before.phase !== "finished" && view.phase === "finished") {
    say(headline(table, play));
    sound("win");
  }
  const isNewPhase = before && before.phase !== view.phase;
  if (isNewPhase && INTERRUPTING.includes(view.phase)) shieldScreen();
  if (isNewPhase && before.phase === "paused") say("The game goes on.");
  if (isNewPhase && view.phase in NEWS) say(NEWS[view.phase]);
  draw();
  if (isNewPhase && table.isPlaying) keepFocus();
}

/** Whatever had the focus may be gone, which leaves a screen reader at the top of the page. */
function keepFocus() {
  if (!document.activeElement?.matches("body, main")) return;
  const next = root.querySelector("button.square.selected") ?? root.querySelector("main.table");
  /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
}

/** A tile being flipped or won is no reason to close the menu.
 * @param {...(string | undefined)} phases */
function isRoutine(...phases) {
  return phases.every((phase) => phase === "between" || phase === "looking");
}

/** A game for one has no lobby to wait in. @param {Table<AnyView>} table */
function startAtOnce(table) {
  history.replaceState(null, "", location.pathname);
  if (table.view.phase === "lobby" && table.isHost) table.send({ type: "start" });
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
    html`${phase(table)} ${open ? nothing : hostRequest(table)}
      <dialog class="card" aria-labelledby="dialog-title" @cancel=${() => table?.open(null)} @close=${closed}><div>${open && hostRequest(table)}${open?.()}</div></dialog>`,
    root,
  );
  const dialog = /** @type {HTMLDialogElement} */ (root.querySelector("dialog"));
  if (open && !dialog.open) dialog.showModal();
  if (!open && dialog.open) dialog.close();
  speakFrom(open ? dialog : document.body);
}

/** @param {Table<AnyView>} table */
function phase(table) {
  const { phase } = table.view;
  const title = titleOf(table.view);
  if (phase === "night-over") return [bar(table, "Game Night"), nightOver(table)];
  if (phase === "lobby") {
    if ("start" in root.dataset && table.pending("start").length) return bar(table, title);
    return [bar(table, html`${title} <small>Lobby</small>`), lobby(table, gameOf(table.view))];
  }
  if (play && phase === "finished") return [bar(table, title), podium(table, play)];
  const scene = play && phase !== "paused" ? play.scene() : paused(table);
  return [bar(table, scene.title, scene), layOut(table, scene)];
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
  if (!table || table.dialog || event.altKey || !table.isPlaying || table.view.phase === "paused")
    return;
  if (play?.key(event)) event.preventDefault();
});
