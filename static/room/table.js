// What a game's module is given to work with, and what it gives back.

/**
 * @import { Command, Connection } from "./connection.js"
 * @import { Timer } from "./timer.js"
 *
 * @typedef {object} Player
 * @property {string} id
 * @property {string} name
 * @property {string | null} bot
 * @property {boolean} connected
 * @property {boolean} [left]
 * @property {number} score
 * @property {number} rank
 * @property {{before: number, after: number} | null} [rating]
 *
 * @typedef {object} View
 * @property {string} code
 * @property {string} game
 * @property {number} game_number
 * @property {string} phase
 * @property {string} host
 * @property {string | null} you
 * @property {Record<string, any>} settings
 * @property {{reason: string, message: string} | null} unrated
 * @property {{least: number, most: number, bots: boolean}} seats in the lobby
 * @property {Player[]} waiting late arrivals, once a game has begun
 * @property {Timer | null} ends_in_ms
 *
 * @typedef {View & {players: Player[]}} AnyView
 *
 * @typedef {object} Scene one moment of a game, in the parts that the room lays out
 * @property {unknown} title
 * @property {Timer | null} [clock]
 * @property {unknown} stage
 * @property {unknown} dock
 * @property {(player: any) => {doing?: unknown, mood?: "lit" | "out"}} describe
 * @property {unknown} [menu] more buttons for the menu
 *
 * @typedef {object} Play one game, as seen from this browser
 * @property {() => Scene} scene
 * @property {(before: any) => void} changed a new view has come: time for sounds and speech
 * @property {(event: KeyboardEvent) => boolean} key whether the key was used
 * @property {() => unknown} [epilogue] shown under the final ranking
 *
 * @typedef {object} Field one setting
 * @property {string} name
 * @property {string} label
 * @property {[unknown, string][]} options
 * @property {string} [note]
 * @property {boolean} [advanced]
 *
 * @typedef {object} GameModule
 * @property {(view: any) => string[]} howToPlay
 * @property {(table: Table<any>) => Field[]} fields
 * @property {(table: Table<any>) => Play} play
 */

/** @template {AnyView} V */
export class Table {
  /** @type {(() => unknown) | null} The open dialog. */
  dialog = null;
  #connection;

  /**
   * @param {V} view
   * @param {Connection} connection
   * @param {() => void} redraw
   * @param {{base: string, invitation: string}} site
   */
  constructor(view, connection, redraw, site) {
    this.view = view;
    this.#connection = connection;
    this.redraw = redraw;
    this.site = site;
  }

  get isHost() {
    return this.view.you === this.view.host;
  }

  /** @returns {V["players"][number] | undefined} my seat, unless I only watch */
  get me() {
    return this.view.players.find(({ id, left }) => id === this.view.you && !left);
  }

  /** @param {string | null} id */
  nameOf(id) {
    const everyone = [...this.view.players, ...(this.view.waiting ?? [])];
    const name = everyone.find((player) => player.id === id)?.name ?? "the host";
    return `\u2068${name}\u2069`; // Isolated, so that an Arabic name leaves its sentence in order.
  }

  /** "You win" or "Ada wins". @param {string} id @param {string} mine @param {string} theirs */
  who(id, mine, theirs) {
    return id === this.view.you ? `You ${mine}` : `${this.nameOf(id)} ${theirs}`;
  }

  /** Input shows at once: scenes are drawn with the pending commands laid over the view. */
  send(/** @type {Command} */ command) {
    this.#connection.send(command);
    this.redraw();
  }

  /** @param {string} type */
  pending(type) {
    return this.#connection.pending.filter(
      (command) => command.type === type && command.game_number === this.view.game_number,
    );
  }

  /** @param {(() => unknown) | null} content */
  open(content) {
    this.dialog = content;
    this.redraw();
  }
}
