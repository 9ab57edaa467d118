// The socket. A command stays pending until it is answered, and is sent again after any break:
// the server knows it by its id, so it takes effect once.

import { Stopwatch, Timer } from "./timer.js";

/**
 * @typedef {{type: string, id?: string, [field: string]: any}} Command
 * @typedef {"open" | "lost" | "unsaved" | "blocked"} ConnectionStatus
 * @typedef {object} Listener
 * @property {(view: any) => void} view
 * @property {(command: Command, refusal: Refusal | null) => void} answer
 * @property {(command: Command) => boolean} outlastsPause
 * @property {(status: ConnectionStatus) => void} status
 * @property {(refusal: Refusal) => void} rejected
 * @typedef {{reason: string, message: string}} Refusal
 */

const PING_OVERDUE_MS = 7500;
const RETRY_MS = 1000;
const LONGEST_RETRY_MS = 3000;
const TRIES_BEFORE_BLOCKED = 3;

export class Connection {
  /** @type {Command[]} */
  pending;
  #url;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {any} */
  #view = null;
  #ready = false;
  #failures = 0;
  #timeout = 0;
  #retry = 0;
  #lastHeard = 0;

  /** @param {string} url @param {Listener} listener */
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
    this.pending = JSON.parse(sessionStorage.getItem(url) ?? "[]");
    // After a screen lock a socket can be dead and still claim to be open.
    const probe = () => {
      if (this.#timeout && Date.now() - this.#lastHeard > PING_OVERDUE_MS) this.#open();
    };
    document.addEventListener("visibilitychange", probe);
    addEventListener("pageshow", probe);
    addEventListener("online", probe);
    this.#open();
  }

  /** @param {Command} command */
  send(command) {
    // On a slow connection nothing seems to happen, and people press again.
    const last = this.pending.at(-1);
    const again = { ...command, id: last?.id, game_number: this.#view.game_number };
    if (JSON.stringify(again) === JSON.stringify(last)) return;
    // crypto.randomUUID is missing on plain http, which is what phones on a home network use.
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const sent = { ...command, id, game_number: this.#view.game_number };
    this.#keep([...this.pending, sent]);
    if (this.#ready && !this.#retry) this.#socket?.send(JSON.stringify(sent));
  }

  #open() {
    this.#close();
    const socket = new WebSocket(this.#url);
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data, revive));
    socket.onclose = () => this.#lost();
    this.#socket = socket;
    this.#resetWatchdog();
  }

  #close() {
    clearTimeout(this.#timeout);
    this.#timeout = 0;
    this.#ready = false;
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #lost() {
    this.#close();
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

  /** @param {any} message */
  #receive(message) {
    this.#resetWatchdog();
    if (message.type === "ping") {
      this.#failures = 0;
      this.#socket?.send(JSON.stringify({ type: "pong", n: message.n }));
    } else if (message.type === "view" || message.type === "patch") {
      const wasPaused = this.#view?.phase === "paused";
      this.#view = message.view ?? message.patch.reduce(patched, this.#view);
      this.#listener.view(this.#view);
      if (!this.#ready) this.#resume();
      else if (wasPaused && this.#view.phase !== "paused") this.#resend();
    } else if (message.id === null) {
      this.#refusedEntry(message);
    } else {
      this.#answered(message);
    }
  }

  #resume() {
    this.#ready = true;
    this.#listener.status("open");
    this.#resend();
  }

  #resend() {
    clearTimeout(this.#retry);
    this.#retry = 0;
    if (!this.#ready) return;
    for (const command of this.pending) this.#socket?.send(JSON.stringify(command));
  }

  /** @param {Refusal} refusal */
  #refusedEntry(refusal) {
    if (["storage-unavailable", "room-unreachable"].includes(refusal.reason)) return;
    this.#close();
    this.#listener.rejected(refusal);
  }

  /** @param {{type: string, id: string} & Refusal} answer */
  #answered(answer) {
    const command = this.pending.find(({ id }) => id === answer.id);
    if (!command) return;
    if (answer.reason === "storage-unavailable") {
      this.#retry ||= setTimeout(() => this.#resend(), RETRY_MS);
      this.#listener.status("unsaved");
      return;
    }
    if (answer.reason === "paused" && this.#listener.outlastsPause(command)) return;
    this.#keep(this.pending.filter((other) => other !== command));
    this.#listener.status("open");
    this.#listener.answer(command, answer.type === "ok" ? null : answer);
  }

  /** Kept for this tab, so that not even a reload loses a move. @param {Command[]} pending */
  #keep(pending) {
    this.pending = pending;
    sessionStorage.setItem(this.#url, JSON.stringify(pending));
  }
}

/** A clock starts running as it arrives. @param {string} key @param {any} value */
function revive(key, value) {
  if (typeof value !== "number") return value;
  if (key === "running_ms") return new Stopwatch(value);
  return key.endsWith("_in_ms") ? new Timer(value) : value;
}

/**
 * A copy with one JSON Patch `replace` applied. The old view is left whole, to compare with.
 * @param {any} view @param {{path: string, value: any}} change @returns {any}
 */
function patched(view, { path, value }) {
  const [key, ...rest] = path.slice(1).split("/");
  const inner = rest.length
    ? patched(view[key], { path: `/${rest.join("/")}`, value })
    : revive(key, value);
  return Object.assign(Array.isArray(view) ? [...view] : { ...view }, { [key]: inner });
}
