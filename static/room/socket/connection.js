// The socket: it notices when it has died, opens again, and keeps the view up to date.
// Modules that stand apart from the page hear each view as the window's "roomview" event, whose
// detail is null once the room has turned this page away. They hear each ping as "roomping",
// and each line of chat as "roomchat".

import { language } from "../../i18n.js";
import { sessionStore } from "../../storage.js";
import { applyPatch, parseFrame } from "./frames.js";
import { withGhostsNamed } from "./ghost-names.js";
import { PendingCommands } from "./pending-commands.js";
import { ReactionClock } from "./reaction-clock.js";

/**
 * @import { RefusedFrame, RoomView, ServerFrame } from "../../wire.js"
 * @import { SentCommand } from "./pending-commands.js"
 * @typedef {"open" | "lost" | "unsaved" | "blocked"} ConnectionStatus
 * @typedef {object} Listener
 * @property {(view: RoomView) => void} view
 * @property {(command: SentCommand, refusal: RefusedFrame | null) => void} answer
 * @property {(command: SentCommand) => boolean} outlastsPause
 * @property {(view: RoomView) => number | null} racedFor see `GameModule`
 * @property {(command: {type: string}) => boolean} races
 * @property {(status: ConnectionStatus) => void} status
 * @property {(refusal: RefusedFrame) => void} rejected
 * @property {() => boolean} [isSilent] another of the page's sockets speaks to the window
 */

const PING_OVERDUE_MS = 7500;
const LONGEST_RETRY_MS = 3000;
const TRIES_BEFORE_BLOCKED = 3;

export class Connection {
  #commands;
  #url;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {RoomView | null} */
  #view = null;
  #reactions = new ReactionClock();
  /** The latest tap, click or key. @type {Event | null} */
  #press = null;
  #failures = 0;
  #timeout = 0;
  #lastHeard = 0;

  /** @param {string} url @param {Listener} listener */
  constructor(url, listener) {
    // Another tab may choose another language, but this page's messages must stay in its own.
    this.#url = new URL(url);
    this.#url.searchParams.set("language", language());
    this.#listener = listener;
    this.#commands = new PendingCommands(sessionStore, url, {
      outlastsPause: listener.outlastsPause,
      unsaved: () => listener.status("unsaved"),
      answered(command, refusal) {
        listener.status("open");
        listener.answer(command, refusal);
      },
    });
    // After a screen lock a socket can be dead and still claim to be open.
    const probe = () => {
      if (this.#timeout && Date.now() - this.#lastHeard > PING_OVERDUE_MS) this.#open();
    };
    document.addEventListener("visibilitychange", probe);
    addEventListener("pageshow", probe);
    addEventListener("online", probe);
    const notePress = (/** @type {Event} */ event) => {
      this.#press = event;
    };
    for (const type of ["pointerdown", "click", "keydown"])
      addEventListener(type, notePress, { capture: true });
    this.#open();
  }

  get pending() {
    return this.#commands.all;
  }

  /** @param {{type: string}} command @param {number} [pressedAt] by `performance.now()` */
  send(command, pressedAt) {
    // An event has a phase only while it is being handled, and then it is this command's cause.
    pressedAt ??= this.#press?.eventPhase ? this.#press.timeStamp : undefined;
    const reaction = this.#listener.races(command) ? this.#reactions.report(pressedAt) : null;
    const timing = reaction === null ? {} : { reaction_ms: reaction };
    this.#commands.add(command, this.#view?.game_number ?? 0, timing);
  }

  #open() {
    this.close();
    const socket = new WebSocket(this.#url);
    socket.onmessage = (event) => this.#receive(parseFrame(event.data));
    socket.onclose = () => this.#lost();
    this.#socket = socket;
    this.#resetWatchdog();
  }

  close() {
    clearTimeout(this.#timeout);
    this.#timeout = 0;
    this.#commands.disconnect();
    this.#reactions.show(null); // The server counts anew on each socket.
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #lost() {
    this.close();
    this.#failures += 1;
    if (this.#view) this.#listener.status("lost");
    else if (this.#failures >= TRIES_BEFORE_BLOCKED) this.#listener.status("blocked");
    // Random, so that a whole room does not knock at the same instant after a restart.
    const wait = Math.min(200 * 2 ** this.#failures, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    this.#timeout = setTimeout(() => this.#open(), wait);
  }

  #resetWatchdog() {
    this.#lastHeard = Date.now();
    clearTimeout(this.#timeout);
    this.#timeout = setTimeout(() => this.#lost(), PING_OVERDUE_MS);
  }

  /** @param {ServerFrame} message */
  #receive(message) {
    this.#resetWatchdog();
    if (message.type === "ping") {
      this.#failures = 0;
      const pong = { type: "pong", n: message.n, reaction_ms: this.#reactions.report() };
      this.#socket?.send(JSON.stringify(pong));
      this.#announce("roomping");
    } else if (message.type === "view" || message.type === "patch") {
      const wasPaused = this.#view?.phase === "paused";
      this.#view = message.type === "view" ? message.view : applyPatch(this.#view, message.patch);
      if (!this.#view) return;
      this.#timeReactionsTo(this.#view);
      const shown = withGhostsNamed(this.#view);
      this.#listener.view(shown);
      this.#announce("roomview", shown);
      if (!this.#socket) return; // The listener has closed it.
      if (!this.#commands.isConnected) this.#resume();
      else if (wasPaused && this.#view.phase !== "paused") this.#commands.resend();
    } else if (message.type === "said") {
      this.#announce("roomchat", message);
    } else if (message.type === "refused" && message.id === null) {
      this.#refusedEntry(message);
    } else {
      this.#commands.settle(message);
    }
  }

  /** @param {RoomView} view */
  #timeReactionsTo(view) {
    const number = this.#listener.racedFor(view);
    this.#reactions.show(number === null ? null : `${view.game_number} ${number}`);
  }

  /** @param {string} type @param {unknown} [detail] */
  #announce(type, detail) {
    if (!this.#listener.isSilent?.()) dispatchEvent(new CustomEvent(type, { detail }));
  }

  #resume() {
    this.#listener.status("open");
    this.#commands.connect((command) => this.#socket?.send(JSON.stringify(command)));
  }

  /** @param {RefusedFrame} refusal */
  #refusedEntry(refusal) {
    if (["storage-unavailable", "room-unreachable"].includes(refusal.reason)) return;
    this.close();
    this.#listener.rejected(refusal);
    this.#announce("roomview", null);
  }
}
