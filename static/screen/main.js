// The big screen. It only watches, and so is sent no player's secrets. In the host's own browser it
// can also run the room.

import { titleOf } from "../games/catalog.js";
import { t } from "../i18n.js";
import { markup } from "../markup.js";
import { showCheers } from "../room/chat/cheers.js";
import { rememberStandings } from "../room/endings/night-movement.js";
import { keepNightChoice } from "../room/lobby/night-choice.js";
import { dialogElement, setOpen } from "../room/page/dialog.js";
import { notify, warn } from "../room/page/notices.js";
import { NO_BOARD, Room } from "../room/room.js";
import { CONNECTION_WARNINGS, root, site, socketAddress } from "../room/site.js";
import { Connection } from "../room/socket/connection.js";
import "../room/page/time-left.js";
import { html, render } from "../vendor/lit-html.js";
import { betweenGames } from "./between-games.js";
import { finale } from "./finale.js";
import { greetArrivals, lobby } from "./lobby.js";
import { glide } from "./motion.js";
import "./remote.js";
import { SHOWS } from "./shows.js";
import { onSoundAllowed } from "./sounds.js";
import { drawInTime } from "./timeline.js";
import { anotherRoom, topBar } from "./top-bar.js";
import { holdUp } from "./widgets.js";

/**
 * @import { LobbyView, RoomView } from "../wire.js"
 * @import { Scene, Show } from "./shows.js"
 */

/** @type {Room | undefined} */
let room;
/** @type {Show | undefined} */
let show;
/** The last view that `show` was given. @type {RoomView | undefined} */
let shown;

const connection = new Connection(socketAddress(), {
  view: receiveView,
  status: (status) => warn(CONNECTION_WARNINGS[status]),
  rejected({ message }) {
    room = show = undefined;
    warn("");
    const body = html`<h1>${t("room-rejected")}</h1><p>${message}</p>${anotherRoom(site.base)}`;
    render(html`<div></div><main><div class="interlude">${body}</div></main>`, root);
  },
  answer(_, refusal) {
    if (refusal && refusal.reason !== "canceled") notify(refusal.message);
    draw();
  },
  outlastsPause: () => false,
  racedFor: () => null,
  races: () => false,
});
onSoundAllowed(draw);

/** @param {RoomView} view */
function receiveView(view) {
  const before = room?.view;
  room ??= new Room(view, connection, draw, site);
  room.view = view;
  // The room must not miss a start or a result, nor a new host find the last one's dialog.
  if (before && (before.host !== view.host || !before.night !== !view.night)) room.dialog = null;
  rememberStandings(view);
  keepNightChoice(room);
  if (view.game_number !== shown?.game_number) show = shown = undefined;
  const hasBoard = !NO_BOARD.includes(view.phase);
  if (hasBoard) show ??= SHOWS[view.game].show(room);
  draw();
  if (hasBoard && shown) show?.changed(shown);
  if (hasBoard) shown = view;
  if (!before) return;
  showCheers(room, before);
  greetArrivals(view, before);
  if (view.host !== before.host) notify(markup("host-new", { ...room.person(view.host) }));
  if (view.time_added > before.time_added) notify(t("seat-more-time"));
}

function draw() {
  const drawn = room;
  if (!drawn) return;
  drawInTime(() => {
    const scene = sceneOf(drawn);
    const page = html`${topBar(drawn, scene)}<main class=${drawn.view.phase} data-game=${drawn.view.game_number}>${scene.body}</main>`;
    render([page, dialogElement(drawn, drawn.dialog?.())], root);
  }, draw);
  glide(root);
  setOpen(/** @type {HTMLDialogElement} */ (root.querySelector("dialog")), !!drawn.dialog, draw);
}

/** @param {Room} room @returns {Scene} */
function sceneOf(room) {
  const { phase } = room.view;
  if (phase === "lobby") return lobby(/** @type {Room<LobbyView>} */ (room));
  if (phase === "night-over") return finale(room);
  if (phase === "paused" || !show) return paused(room);
  if (phase === "finished") return show.lastMoment?.() ?? betweenGames(room, show);
  return show.scene();
}

/** @param {Room} room @returns {Scene} */
function paused(room) {
  const waiting = markup("room-waiting-to-resume", { name: room.name(room.view.host) });
  return {
    title: titleOf(room.view),
    body: html`<div class="interlude">
      <span class="blob yellow pause-sign"></span>
      <h2>${t("room-paused")}</h2>
      <p>${holdUp(room) ?? waiting}</p>
    </div>`,
  };
}
