// What Acuity's shared games have in common: one board, which plays for whoever holds it.

import { avatar } from "../../../avatar.js";
import { markup } from "../../../markup.js";
import { Room } from "../../../room/room.js";
import { drawPads } from "../../../room/sharing/pads.js";
import { html } from "../../../vendor/lit-html.js";
import { STUTTER_MS } from "../keys.js";

/**
 * @import { Scene } from "../../../room/room.js"
 * @import { SharedRoom } from "../../../room/sharing/device.js"
 * @import { Pad } from "../../../room/sharing/pads.js"
 * @import { Seat } from "../../../room/sharing/seat.js"
 * @import { PlayerView, RoomView } from "../../../wire.js"
 */

/** The room that a one-player game is given, so that it draws the board and plays for one seat.
 * @template {RoomView} V @extends {Room<V, any>} */
export class BoardRoom extends Room {
  /** @param {SharedRoom<V>} room @param {() => Seat | undefined} actor */
  constructor(room, actor) {
    const connection = {
      send: (/** @type {{type: string}} */ command) => actor()?.send(command),
      get pending() {
        return actor()?.pending ?? [];
      },
    };
    super(room.view, connection, room.redraw, room.site);
  }

  /** Hosting is done through the page's own room. @override */
  get isHost() {
    return false;
  }

  /** @override @param {string | null} id */
  person(id) {
    return { name: this.name(id), you: false };
  }
}

/** Keeps a finger that bounces from pressing whatever its button says next. */
export class Stutters {
  /** @type {Map<Seat, number>} */
  #lastAt = new Map();

  /** @param {Seat} seat @param {number} at */
  note(seat, at) {
    this.#lastAt.set(seat, at);
  }

  /** @param {Seat} seat @param {(pressedAt: number) => void} act */
  guard(seat, act) {
    return (/** @type {number} */ pressedAt) => {
      if (pressedAt - (this.#lastAt.get(seat) ?? -Infinity) < STUTTER_MS) return;
      this.note(seat, pressedAt);
      act(pressedAt);
    };
  }
}

/** The device's seats that are in this game. @template {RoomView} V @param {SharedRoom<V>} room
 * @returns {{seat: Seat, player: V["players"][number]}[]} */
export function sharers({ device, view }) {
  return device.seats.flatMap((seat) => {
    const player = view.players.find(({ id, left }) => id === seat.id && !left);
    return player ? [{ seat, player }] : [];
  });
}

/** The one-player scene, with the pads around it and its board in the color of whoever has it.
 * @param {SharedRoom<any>} room @param {Scene} scene @param {Pad[]} pads
 * @param {string | null} hint shown while nobody has the board
 * @param {() => void} [touched] is told of a finger on the board @returns {Scene} */
export function sharedScene(room, scene, pads, hint, touched) {
  const holder = pads.find(({ main }) => main.hasBoard)?.player;
  const paint = holder?.color ?? (hint ? "is-free" : "is-idle");
  return {
    ...scene,
    stage:
      room.view.phase === "countdown"
        ? scene.stage
        : html`<div class="shared-board ${paint}" @pointerdown=${touched}>${scene.stage}</div>`,
    dock: html`<p class="whose-turn ${paint}">${holder ? turnOf(room, holder) : hint}</p>
      ${scene.dock} ${drawPads(pads)}`,
  };
}

/** @param {Room<any, any>} room @param {PlayerView} holder */
function turnOf(room, holder) {
  return html`${avatar(holder)}<span>${markup("sharing-has-board", { name: room.name(holder.id) })}</span>`;
}
