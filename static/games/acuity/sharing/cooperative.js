// The cooperative game on a shared device. A match, or a Woops, is theirs whose pad shows it.
// A player may ask for the board first, or simply pick a place and then press their own pad.

import { t } from "../../../i18n.js";
import { markup } from "../../../markup.js";
import { notify } from "../../../room/page/notices.js";
import { sound } from "../../../room/page/sounds.js";
import { pressByKey } from "../../../room/sharing/pads.js";
import { PressQueue } from "../../../room/sharing/press-queue.js";
import { nothing } from "../../../vendor/lit-html.js";
import { isMainKey } from "../keys.js";
import { giveUpButton } from "../record.js";
import { Solitaire } from "../solitaire.js";
import { BoardRoom, Stutters, sharedScene, sharers } from "./table.js";

/**
 * @import { Play } from "../../../room/room.js"
 * @import { SharedRoom } from "../../../room/sharing/device.js"
 * @import { Pad } from "../../../room/sharing/pads.js"
 * @import { Seat } from "../../../room/sharing/seat.js"
 * @import { SolitairePlayer, SolitaireView } from "../../../wire.js"
 */

/** @implements {Play} */
export class SharedCooperative {
  #room;
  #board;
  #game;
  #stutters = new Stutters();
  #queue = new PressQueue();
  /** Who has asked for the board. @type {Seat | undefined} */
  #holder;
  /** Whose socket the board's commands go by. Setting a tile aside is credited to nobody, so until
   * someone presses, that is anyone who is in. @type {Seat | undefined} */
  #actor;

  /** @param {SharedRoom<SolitaireView>} room */
  constructor(room) {
    this.#room = room;
    this.#board = new BoardRoom(room, () => this.#actor);
    this.#passBoard();
    this.#game = new Solitaire(this.#board);
  }

  scene() {
    const room = this.#room;
    this.#passBoard();
    const menu = room.isHost ? giveUpButton(room) : nothing;
    // A team's scores matter less than room for its board.
    const scene = { ...this.#game.scene(), menu, showsPlayers: true };
    return sharedScene(room, scene, this.#pads(), t("sharing-together-hint"));
  }

  ending() {
    this.#passBoard();
    return this.#game.ending();
  }

  /** @param {SolitaireView} before */
  changed(before) {
    const room = this.#room;
    this.#passBoard();
    // The one-player game would speak of a miss without saying whose it was.
    this.#game.changed({ ...before, players: room.view.players });
    for (const { player } of sharers(room)) {
      if (player.misses <= (before.players.find(({ id }) => id === player.id)?.misses ?? 0))
        continue;
      notify(markup("acuity-showed-none", { ...this.#board.person(player.id) }));
      sound("woops");
    }
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (pressByKey(this.#pads(), event)) return true;
    if (!isMainKey(event) || this.#holder) return this.#game.key(event);
    notify(t("sharing-together-hint"));
    return true;
  }

  #passBoard() {
    const { view } = this.#room;
    const all = sharers(this.#room);
    const looking = all.filter(({ player }) => !player.sitting_out).map(({ seat }) => seat);
    const isIn = (/** @type {Seat | undefined} */ seat) => !!seat && looking.includes(seat);
    const hasMoved = this.#holder?.awaits("show") || this.#holder?.awaits("set_aside");
    if (hasMoved || !isIn(this.#holder)) this.#holder = undefined;
    if (!isIn(this.#actor)) this.#actor = looking[0] ?? all[0]?.seat;
    this.#board.view = { ...view, you: this.#actor?.id ?? null };
  }

  /** @returns {Pad[]} */
  #pads() {
    return sharers(this.#room).map(({ seat, player }) => ({
      seat,
      player,
      main: this.#mainButton(seat, player),
    }));
  }

  /** @param {Seat} seat @param {SolitairePlayer} player @returns {Pad["main"]} */
  #mainButton(seat, player) {
    if (player.sitting_out) return { label: t("sharing-sits-out"), timer: player.back_in_ms };
    if (this.#holder && this.#holder !== seat) return { label: t("sharing-wait") };
    const { canAct, picker } = this.#game.matching;
    const hasBoard = this.#holder === seat;
    const unpicked = hasBoard ? t("sharing-give-back") : t("acuity-see-it");
    const press = this.#stutters.guard(seat, (at) =>
      this.#queue.add(at, async () => this.#pressed(seat)),
    );
    const label = picker.match ? t("acuity-show") : unpicked;
    return { label, hasBoard, press: canAct ? press : null };
  }

  /** @param {Seat} seat */
  #pressed(seat) {
    const { canAct, picker, tile } = this.#game.matching;
    if (!canAct || !tile || (this.#holder && this.#holder !== seat)) return; // Another was quicker.
    this.#actor = seat;
    this.#holder = this.#holder ? undefined : seat;
    if (picker.match) {
      seat.send({ type: "show", tile_number: tile.tile_number, ...picker.match });
      picker.match = null;
    }
    this.#room.redraw();
  }
}
