// For a host whose own browser is the big screen: a strip of controls in the top bar.
// It shows while the mouse, the keyboard or a remote is in use, and otherwise leaves the show alone.

import { GAMES, titleOf } from "../games/catalog.js";
import { t } from "../i18n.js";
import { markup } from "../markup.js";
import { clubTools } from "../room/club.js";
import { foundingOffer } from "../room/endings/founding-offer.js";
import { endNightButton } from "../room/endings/night.js";
import { endRoundButton, hostTools, moreTimeButton, pauseButton } from "../room/hosting.js";
import { dealing } from "../room/lobby/dealing.js";
import { practiceButton } from "../room/lobby/lesson-offer.js";
import { startButton } from "../room/lobby/start.js";
import { root } from "../room/site.js";
import { html, nothing } from "../vendor/lit-html.js";
import { openPlayers, openSettings } from "./host-dialogs.js";
import { SHOWS } from "./shows.js";

/**
 * @import { Room } from "../room/room.js"
 * @import { LobbyView } from "../wire.js"
 */

const IDLE_AFTER_MS = 5000;

let idling = 0;
/** Whose browser this is. A big screen is told that only while they are the host.
 * @type {string | undefined} */
let owner;

function wake() {
  root.classList.remove("idle");
  clearTimeout(idling);
  idling = setTimeout(() => {
    root.classList.add("idle");
    // Or the next key would press a button that nobody can see.
    /** @type {HTMLElement | null} */ (root.querySelector(".host-controls :focus"))?.blur();
  }, IDLE_AFTER_MS);
}

for (const input of ["pointermove", "pointerdown", "keydown"])
  addEventListener(input, wake, { capture: true });
wake();

/** The likeliest button comes first, which is where a remote's first press lands.
 * @param {Room} room */
export function hostControls(room) {
  if (room.isHost) owner = room.view.host ?? undefined;
  const buttons =
    keepOrTakeBack(room) ??
    (room.isHost && (room.view.is_run_from_screen ? controls(room) : offer(room)));
  if (!buttons) return nothing;
  return html`<nav class="card host-controls ${room.view.host_request ? "urgent" : ""}" aria-label=${t("host-heading")}>${buttons}</nav>`;
}

/** While someone asks for the room or stands in, that comes before all else. @param {Room} room */
function keepOrTakeBack(room) {
  const { host_request, is_run_from_screen, stands_in_for } = room.view;
  if (room.isHost && is_run_from_screen && host_request) {
    const clock = html`<time-left .timer=${host_request.ends_in_ms}></time-left>`;
    const question = markup("host-takeover", { name: room.name(host_request.player), clock });
    return html`<p class="question">${question}</p>
      ${button(t("host-here"), () => room.send({ type: "stay_host" }), "green")}`;
  }
  if (stands_in_for === owner)
    return button(t("host-take-back"), () => room.send({ type: "ask_to_host" }), "green");
  return null;
}

/** For whoever waits to be let in, or to be known again by a club. It stays in the top bar when the
 * controls hide, and gives no names. @param {Room} room */
export function applicantsButton(room) {
  const { is_run_from_screen, hosting } = room.view;
  if (!hosting) return nothing;
  const applicants = is_run_from_screen ? hostTools(room)?.applicantsButton(room) : nothing;
  return [applicants, clubTools(room)?.organizer?.publicVisitorsButton(room)];
}

/** @param {Room} room */
function offer(room) {
  if (room.isPlaying || room.view.phase === "night-over") return null;
  return button(t("screen-run-from-here"), () => room.send({ type: "set_seat", playing: false }));
}

/** @param {Room} room */
function controls(room) {
  const { game, phase, night } = room.view;
  const mayEnd = night?.games && phase !== "night-over";
  const spreadsheet = hostTools(room)?.spreadsheetLink(room, t("screen-spreadsheet"));
  return html`${room.isPlaying ? duringGame(room) : (dealing(room) ?? betweenGames(room))}
    ${mayEnd ? endNightButton(room, "small") : nothing}
    ${button(t("room-players"), () => openPlayers(room))}
    ${button(t("screen-settings"), () => openSettings(room))}
    ${phase === "lobby" ? GAMES[game].module.advice?.(room) : spreadsheet}`;
}

/** @param {Room<any, any>} room */
function duringGame(room) {
  const step =
    room.view.phase === "paused"
      ? { label: t("room-resume"), sends: { type: "resume" } }
      : SHOWS[room.view.game].nextStep?.(room.view);
  return html`${step ? button(step.label, () => room.send(step.sends), "green") : nothing}
    ${pauseButton(room)} ${moreTimeButton(room)} ${step ? nothing : endRoundButton(room)}`;
}

/** @param {Room} room */
function betweenGames(room) {
  const { phase, is_practice, lineup } = room.view;
  if (phase === "night-over") return foundingOffer(room, "button small");
  if (phase === "lobby") {
    const inLobby = /** @type {Room<LobbyView>} */ (room);
    return [startButton(inLobby), practiceButton(inLobby)];
  }
  const start = () => room.send({ type: "start" });
  const toLobby = () => room.send({ type: "open_lobby" });
  if (is_practice)
    return [button(t("practice-real"), start, "red"), button(t("practice-lobby"), toLobby)];
  const [following] = lineup;
  const onward = following ? t("podium-next", { game: titleOf(following) }) : t("podium-change");
  return [button(onward, toLobby, "red"), button(t("podium-again"), start)];
}

/** @param {string} label @param {() => void} press @param {string} [color] */
function button(label, press, color = "") {
  return html`<button class="button small ${color}" @click=${press}>${label}</button>`;
}
