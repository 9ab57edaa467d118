// The room's page. It draws views and sends commands; the server judges everything.

import { shieldScreen } from "../double-taps.js";
import { GAMES, titleOf } from "../games/catalog.js";
import { t } from "../i18n.js";
import { focusOn, keepingFocus } from "../keep-focus.js";
import "../keyboard-focus.js";
import { verbatim } from "../markup.js";
import { sessionStore } from "../storage.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { followChat, isChatting, settleChat } from "./chat/chat.js";
import { showCheers } from "./chat/cheers.js";
import { clubTools } from "./club.js";
import { endings, fetchEndingsInTime, needsEndings } from "./endings/endings-loader.js";
import { fetchIfHostless, hostless } from "./hostless.js";
import { applicantsNotice, waitingRoom } from "./lobby/arrival.js";
import { dialogElement, setOpen } from "./page/dialog.js";
import { Connection } from "./socket/connection.js";
import "./page/pull-to-refresh.js";
import { hostRequest } from "./host/succession.js";
import { playMaker } from "./loading/play-loader.js";
import { lobby } from "./lobby/lobby.js";
import { keepNightChoice } from "./lobby/night-choice.js";
import { fromTheSidelines } from "./lobby/sitting-out.js";
import { languageSwitch } from "./page/language-switch.js";
import { paused, sceneLayout, topBar } from "./page/layout.js";
import { followRoom } from "./page/news.js";
import { notify, say, speakFrom, warn } from "./page/notices.js";
import { buzz, leaveSoundToBigScreen, sound } from "./page/sounds.js";
import { NO_BOARD, Room } from "./room.js";
import { loadSharing, sharingButton } from "./sharing-offer.js";
import { CONNECTION_WARNINGS, root, SHARERS_KEY, site, socketAddress } from "./site.js";
import "./page/time-left.js";

/**
 * @import { LobbyView, RefusedFrame, RoomView } from "../wire.js"
 * @import { Listener } from "./socket/connection.js"
 * @import { GameModule, Play, Scene } from "./room.js"
 * @import { SharedDevice } from "./sharing/device.js"
 */

// The screen already shows why: the game had simply moved on.
const QUIET_REFUSALS = ["wrong-game-number", "paused", "canceled"];

/** @type {Record<string, string>} */
const PHASE_MESSAGES = {
  lobby: t("room-say-lobby"),
  countdown: t("room-say-countdown"),
  paused: t("room-say-paused"),
  "night-over": t("room-say-night-over"),
};

/** @type {Room | undefined} */
let room;
/** @type {Play | undefined} */
let play;
/** The last view that `play` was shown. @type {RoomView | undefined} */
let played;
/** Whether this page has seen a game end, and has yet to say how it came out. */
let isResultUntold = false;
let hasSeenNightEnd = false;

/** @type {Listener} */
const listener = {
  view: receiveView,
  answer(command, refusal) {
    if (room) settleChat(room, command, refusal);
    const quiet = [...QUIET_REFUSALS, ...((room && gameOf(room.view).QUIET_REFUSALS) ?? [])];
    if (refusal && !quiet.includes(refusal.reason))
      notify(play?.explain?.(refusal) ?? refusal.message);
    if (!refusal && command.type === "leave") location.assign(`${site.base}/`);
    draw();
  },
  outlastsPause: ({ type }) => !!room && !!gameOf(room.view).OUTLAST_PAUSE?.includes(type),
  racedFor: (view) =>
    NO_BOARD.includes(view.phase) ? null : (gameOf(view).racedFor?.(view) ?? null),
  // A command that races in only one variation asks for its time with an empty field.
  races: (command) =>
    "reaction_ms" in command || (!!room && !!gameOf(room.view).RACES?.includes(command.type)),
  status: (status) => warn(CONNECTION_WARNINGS[status]),
  rejected(refusal) {
    room = play = undefined;
    warn("");
    speakFrom(document.body);
    render(errorPage(refusal), root);
    focusOn(root.querySelector("h2"));
  },
};

/** @type {Connection | SharedDevice} */
let connection;

/** What sharing/ needs of this page, to put several players' sockets in the place of its one. */
export const page = {
  listener,
  draw,
  dropPlay() {
    play = played = undefined;
  },
  /** @param {SharedDevice} device */
  handOver(device) {
    if (connection instanceof Connection) connection.close();
    connection = device;
    room = undefined;
  },
};

const sharers = sessionStore.get(SHARERS_KEY);
if (sharers)
  loadSharing().then(
    ({ resume }) => resume(sharers),
    () => warn(t("room-share-failed")),
  );
else fetchIfHostless().then(connect, () => warn(t("room-part-failed")));

function connect() {
  connection = new Connection(socketAddress(), listener);
}

function sharedDevice() {
  return connection instanceof Connection ? null : connection;
}

/** @param {RoomView} view */
function receiveView(view) {
  const before = room?.view;
  const device = sharedDevice();
  room ??= device?.makeRoom(view) ?? new Room(view, connection, draw, site);
  room.view = view;
  leaveSoundToBigScreen(view.has_big_screen);
  endings()?.rememberStandings(view);
  followChat(room, before);
  followRoom(room, before);
  if (before) showCheers(room, before);
  else if ("start" in root.dataset) startAtOnce(room);
  const { ROUTINE_PHASES = [], INTERRUPTING_PHASES = [] } = gameOf(view);
  const isNewPhase = before && before.phase !== view.phase;
  if (isNewPhase && ![before, view].every(({ phase }) => ROUTINE_PHASES.includes(phase))) {
    if (!isChatting(room)) room.dialog = null;
    root.scrollTop = 0; // With large text the room scrolls, and a new screen begins at its top.
  }
  if (!room.dialog) speakFrom(document.body);
  if (view.game_number !== played?.game_number) page.dropPlay();
  const isNewScreen = isNewPhase || !played;
  const hasCome = () => room && receiveView(room.view);
  fetchEndingsInTime(view, hasCome);
  const makePlay = device ? device.playMaker(view, hasCome) : playMaker(view, hasCome);
  if (makePlay && !NO_BOARD.includes(view.phase)) {
    if (play) play.changed(played);
    else play = makePlay(room);
    played = view;
  }
  if (isNewPhase) isResultUntold = view.phase === "finished";
  if (isNewPhase) hasSeenNightEnd = view.phase === "night-over";
  const result = isResultUntold && play && endings()?.headline(room, play);
  if (result) {
    isResultUntold = false;
    say(result);
    sound("win");
  }
  if (isNewPhase && ["finished", ...INTERRUPTING_PHASES].includes(view.phase)) shieldScreen();
  if (isNewPhase && room.me && isRoundStarting(view, before)) buzz();
  if (isNewPhase && before.phase === "paused") say(t("room-say-resumed"));
  if (isNewPhase && view.phase in PHASE_MESSAGES) say(PHASE_MESSAGES[view.phase]);
  draw();
  if (isNewScreen && document.activeElement === document.body) focusOn(placeToPlay());
  keepNightChoice(room);
}

/** @param {RoomView} view @param {RoomView} before */
function isRoundStarting(view, before) {
  const waits = ["lobby", "countdown", "finished", ...(gameOf(view).INTERRUPTING_PHASES ?? [])];
  return waits.includes(before.phase) && ![...waits, ...NO_BOARD].includes(view.phase);
}

/** The board if it takes keys, since only there does a screen reader let them through. */
function placeToPlay() {
  if (room?.dialog) return null;
  const board = root.querySelector(".stage[tabindex], .stage [aria-current=true]");
  return board ?? root.querySelector("main.table");
}

/** A game for one has no lobby to wait in. @param {Room} room */
function startAtOnce(room) {
  history.replaceState(history.state, "", location.pathname);
  if (room.view.phase === "lobby" && room.isHost) room.send({ type: "start" });
}

/** @param {RoomView} view @returns {GameModule} */
function gameOf(view) {
  return GAMES[view.game].module;
}

function draw() {
  keepingFocus(drawRoom, placeToPlay);
  if (document.activeElement?.matches("main.table")) focusOn(placeToPlay());
}

function drawRoom() {
  if (!room) return;
  const open = room.dialog;
  const urgent = hostless ? hostless.notice?.(room) : hostRequest(room);
  const content = open && [urgent, open()];
  // Applicants cannot play until they are answered, so their notice has the place first.
  const waiting = applicantsNotice(room) ?? clubTools(room)?.organizer?.visitorsNotice(room);
  const notices = open ? nothing : [waiting, urgent];
  render([phase(room), notices, dialogElement(room, content)], root);
  const dialog = /** @type {HTMLDialogElement} */ (root.querySelector("dialog"));
  document.documentElement.classList.toggle("playing", !!root.querySelector(".table"));
  dialog.classList.toggle("with-board", !!dialog.querySelector("game-lesson, .walk"));
  setOpen(dialog, !!open, draw);
  speakFrom(open ? dialog : document.body);
}

/** @param {Room} room */
function phase(room) {
  if (room.view.awaits_approval) return waitingRoom(room);
  const { phase, club, policy } = room.view;
  const title = hostless?.title(room) ?? titleOf(room.view);
  const sharing = /** @type {Scene} */ ({ menu: sharingButton(room) });
  // A game that was left before it showed anything starts afresh, and has no result to flash.
  const isGathering = phase === "lobby" || (!!policy?.starts_in_ms && !room.view.has_begun);
  if (hostless && isGathering) return [topBar(room, title), hostless.waiting(room)];
  if (!endings() && needsEndings(room.view)) return topBar(room, title);
  if (phase === "night-over")
    return [topBar(room, t("site-name")), endings()?.nightOver(room, hasSeenNightEnd)];
  if (phase === "lobby") {
    if ("start" in root.dataset && room.pending("start").length) return topBar(room, title);
    return [
      topBar(
        room,
        html`${title} <small>${club ? verbatim(club.name) : t("lobby-title")}</small>`,
        sharing,
      ),
      lobby(/** @type {Room<LobbyView>} */ (room), gameOf(room.view)),
    ];
  }
  if (!play && phase !== "paused") return topBar(room, title);
  if (play && phase === "finished")
    return [topBar(room, title, sharing), endings()?.podium(room, play)];
  const scene = play && phase !== "paused" ? play.scene() : paused(room);
  if (phase === "paused" && play?.describePaused) scene.describe = play.describePaused;
  scene.menu = [scene.menu, sharing.menu];
  const isPlayedHere = sharedDevice()?.seats.some(({ plays }) => plays);
  const shown = isPlayedHere ? scene : fromTheSidelines(room, scene);
  return [topBar(room, scene.title, scene), sceneLayout(room, shown)];
}

/** @param {RefusedFrame} refusal */
function errorPage({ reason, message }) {
  const way = reason === "unauthenticated" ? `device?room=${site.code}` : "";
  return html`
    <header class="bar"><h1>${t("site-name")}</h1></header>
    <main class="rejected">
      <div class="card narrow">
        <h2>${t("room-rejected")}</h2>
        <p>${message}</p>
        <a class="button" href="${site.base}/${way}">${way ? t("room-choose-player") : t("room-rejected-back")}</a>
      </div>
      ${languageSwitch(site)}
    </main>`;
}

addEventListener("keydown", (event) => {
  if (!room || room.dialog || event.altKey || !room.isPlaying || room.view.phase === "paused")
    return;
  if (play?.key(event)) event.preventDefault();
});
