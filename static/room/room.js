// What a game's module is given to work with, and what it gives back.

import { t } from "../i18n.js";
import { verbatim } from "../markup.js";

/**
 * @import { Words } from "../markup.js"
 * @import { CommandEnvelope, RefusedFrame, RoomCommand, RoomView } from "../wire.js"
 * @import { Connection } from "./socket/connection.js"
 * @import { Stopwatch, Timer } from "./socket/timer.js"
 *
 * @typedef {object} Site what the page was told as it loaded
 * @property {string} base
 * @property {string} code
 * @property {string} invitation
 * @property {boolean} isGuest whether its player has no password
 * @property {boolean} isLocal
 * @property {boolean} isScreen
 *
 * @typedef {object} Scene one moment of a game, in the parts that the room lays out
 * @property {unknown} title
 * @property {Timer | Stopwatch | null} [clock]
 * @property {unknown} stage
 * @property {unknown} dock
 * @property {boolean} [showsPlayers] the stage shows who is here, so a phone needs no list
 * @property {boolean} [revealsScores] the stage unveils them, so a list would give them away
 * @property {boolean} [isUnscored] the list shows only what each is doing
 * @property {(player: any) => {doing?: unknown, mood?: "lit" | "out", score?: number}} describe
 *   with a `score` in place of the player's own, while the big screen has yet to reveal that
 * @property {unknown} [menu] more buttons for the menu
 *
 * @typedef {object} Play one game, as seen from this browser
 * @property {() => Scene} scene
 * @property {(before: any) => void} changed a new view has come: time for sounds and speech
 * @property {(event: KeyboardEvent) => boolean} key whether the key was used
 * @property {(refusal: RefusedFrame) => Words} [explain] in place of the refusal's own message
 * @property {(player: any) => Words} [rankNote] why a score does not explain this player's rank
 * @property {Scene["describe"]} [describePaused] for the players' chips during a pause
 * @property {() => unknown} [epilogue] shown under the final ranking
 * @property {() => {headline: Words, body: unknown}} [ending] in place of a ranking
 *
 * @typedef {object} Field one setting
 * @property {string} name
 * @property {string} label
 * @property {[value: unknown, label: string, isVerbatim?: boolean][]} options
 * @property {Words} [note]
 * @property {boolean} [advanced]
 * @property {Record<string, unknown>} [resets] other settings to change along with it
 *
 * @typedef {object} GameModule
 * @property {string[]} [ROUTINE_PHASES] play goes to and fro between these, which closes no dialog
 * @property {string[]} [INTERRUPTING_PHASES] these come up while people are still tapping
 * @property {string[]} [QUIET_REFUSALS] reasons that need no notice, as the game has just moved on
 * @property {string[]} [OUTLAST_PAUSE] commands that are sent again if they arrive during a pause
 * @property {string} [STAGE_FOR_KEYS] names the stage, if it is one picture that is played with keys
 * @property {string[]} [RACES] commands that players race to send, which carry a reaction time
 * @property {(view: any) => number | null} [racedFor] the number of what is on show to be raced
 *   for, from which reactions are timed. It must agree with `raced_for` in the game's rules
 * @property {(view: any) => Words} pitch
 * @property {(view: any) => Words[]} howToPlay
 * @property {(settings: any) => string | null} [subtitle]
 * @property {(settings: any) => {action: string, question: string} | null} [endRoundWords] where
 *   what the host can end is not called a round
 * @property {(view: any, player: string) => string[]} [tags] shown beside a player's name
 * @property {(room: Room<any>, player: string) => unknown} [aboutPlayer] the host's settings for one
 * @property {(room: Room<any>) => unknown} [advice] for the host, beside the lobby's Start
 * @property {(settings: any) => (() => Promise<import("./sharing/device.js").SharedGame>) | null} [sharedPlay]
 *   what fetches the code for several players on one device, if these settings allow that
 * @property {(room: Room<any, any>) => Field[]} fields
 * @property {(settings: any) => Promise<(room: Room<any, any>) => Play>} loadPlay fetches the code
 *   that plays it, which is most of a game, and which a room needs only for the one that it has chosen
 */

/** The phases in which a game has nothing of its own to draw. */
export const NO_BOARD = ["lobby", "paused", "night-over"];

/**
 * The room as a game's module sees it.
 * @template {RoomView} [V=RoomView] its view
 * @template {{type: string}} [C=never] the commands that its game adds to every room's
 */
export class Room {
  /** @type {(() => unknown) | null} The open dialog. */
  dialog = null;
  #connection;

  /**
   * @param {V} view
   * @param {Pick<Connection, "send" | "pending">} connection
   * @param {() => void} redraw
   * @param {Site} site
   */
  constructor(view, connection, redraw, site) {
    this.view = view;
    this.#connection = connection;
    this.redraw = redraw;
    this.site = site;
  }

  /** A big screen has no `you`, but is the host's if it is open in their browser. */
  get isHost() {
    return !!this.view.hosting;
  }

  /** @returns {V["players"][number] | undefined} my seat, unless I only watch */
  get me() {
    return this.meIn(this.view);
  }

  /** @param {V} view such as the one before this @returns {V["players"][number] | undefined} */
  meIn(view) {
    return view.players.find(({ id, left }) => id === this.view.you && !left);
  }

  get isPlaying() {
    return !this.view.night;
  }

  get everyone() {
    return everyoneIn(this.view);
  }

  /** Whether I am in the room: with a seat in this game or the next, or sitting out. */
  get isMember() {
    return this.everyone.some(({ id }) => id === this.view.you);
  }

  /** Whether there is another person here, as bots and ghosts are no company. */
  get hasCompany() {
    return this.everyone.some(({ id, bot, ghost }) => id !== this.view.you && !bot && !ghost);
  }

  /** Whether I have chosen not to play. It holds until I take a seat again. */
  get isSittingOut() {
    return this.view.spectators.some(({ id }) => id === this.view.you);
  }

  /** The room's settings, with the changes that the host has asked for. */
  get settings() {
    const asked = /** @type {Room} */ (this)
      .pending("configure")
      .filter(({ game = this.view.game }) => game === this.view.game)
      .map((command) => command.settings);
    return Object.assign({}, this.view.settings, ...asked);
  }

  /** @param {string | null} id */
  #find(id) {
    return [...this.everyone, ...(this.view.night?.standings ?? [])].find((one) => one.id === id);
  }

  /** @param {string | null} id */
  name(id) {
    const player = this.#find(id);
    return player ? verbatim(player.name) : t("host-nameless");
  }

  /** For where markup cannot go, such as an attribute. @param {string | null} id */
  nameOf(id) {
    const name = this.#find(id)?.name ?? t("host-nameless");
    return `\u2068${name}\u2069`; // Isolated, so that an Arabic name leaves its sentence in order.
  }

  /** The values for a message that is either "You win" or "Ada wins". @param {string | null} id */
  person(id) {
    return { name: this.name(id), you: id === this.view.you };
  }

  /** Input shows at once: scenes are drawn with the pending commands laid over the view.
   * @param {RoomCommand | C} command */
  send(command) {
    this.#connection.send(command);
    this.redraw();
  }

  /** @template {(RoomCommand | C)["type"]} T @param {T} type */
  pending(type) {
    const commands = this.#connection.pending.filter(
      (command) => command.type === type && command.game_number === this.view.game_number,
    );
    return /** @type {((RoomCommand | C) & CommandEnvelope & {type: T})[]} */ (commands);
  }

  /** The first of these messages whose type of command is pending.
   * @param {Partial<Record<(RoomCommand | C)["type"], Words>>} messages
   * @returns {Words | undefined} */
  pendingMessage(messages) {
    const types = /** @type {(keyof typeof messages)[]} */ (Object.keys(messages));
    const type = types.find((one) => this.pending(one).length);
    return type && messages[type];
  }

  /** @param {(() => unknown) | null} content */
  setDialog(content) {
    this.dialog = content;
    this.redraw();
  }
}

/** This game's players, those who wait for the next, and those who sit out, each of them once.
 * @param {RoomView} view */
export function everyoneIn({ players, waiting = [], spectators }) {
  const seated = [...players, ...waiting];
  return [...seated, ...spectators.filter(({ id }) => !seated.some((one) => one.id === id))];
}
