// Several players' sockets, which stand in for the one connection that a room's page expects.
//
// The page shows the view of one seat, the *front*, and its ordinary controls act for that seat.
// It is the host's if the host is here, so hosting needs nothing new. A game that can be shared
// adds a button for each seat. In any other the *soloist* plays alone, and the rest sit out.
// The soloist is then the front, and borrows the controls of a host who is here.

import { GAMES, titleOf } from "../../games/catalog.js";
import { joinedMarkup, markup, verbatim } from "../../markup.js";
import { sessionStore } from "../../storage.js";
import { playMaker } from "../loading/play-loader.js";
import { notify } from "../page/notices.js";
import { everyoneIn, Room } from "../room.js";
import { SHARERS_KEY, site } from "../site.js";
import { Seat, SIDES } from "./seat.js";

/**
 * @import { Words } from "../../markup.js"
 * @import { RoomView } from "../../wire.js"
 * @import { Listener } from "../socket/connection.js"
 * @import { page } from "../main.js"
 * @import { Play } from "../room.js"
 * @import { SavedSeat, Side } from "./seat.js"
 *
 * @typedef {object} SharedGame what a game's `sharedPlay` fetches
 * @property {(room: SharedRoom<any>) => Play} makePlay
 * @property {(view: any, players: string[]) => Words[]} cautions what one screen cannot keep secret
 */

/** @template {RoomView} [V=RoomView] @extends {Room<V, any>} */
export class SharedRoom extends Room {
  /** @param {V} view @param {SharedDevice} device @param {() => void} redraw */
  constructor(view, device, redraw) {
    super(view, device, redraw, site);
    this.device = device;
  }

  /** "You win" would not say who. @override @param {string | null} id */
  person(id) {
    const person = super.person(id);
    return { ...person, you: person.you && this.device.seats.length < 2 };
  }
}

export class SharedDevice {
  /** @type {Seat[]} */
  seats;
  /** The shared part of the latest game that has one. @type {SharedGame | undefined} */
  game;
  /** @type {Seat | undefined} */
  #front;
  /** @type {SharedRoom | undefined} */
  #room;
  #page;
  #askWhoLeaves;

  /** @param {typeof page} roomPage @param {SavedSeat[]} saved
   * @param {(room: SharedRoom) => void} askWhoLeaves */
  constructor(roomPage, saved, askWhoLeaves) {
    this.#page = roomPage;
    this.#askWhoLeaves = askWhoLeaves;
    this.seats = saved.map((one) => this.#openSeat(one));
  }

  get pending() {
    return this.#front?.pending ?? [];
  }

  get soloist() {
    return this.seats.find(({ saved }) => saved.isSoloist) ?? this.#front;
  }

  get #host() {
    return this.seats.find(({ view }) => view?.hosting);
  }

  /** @param {{type: string}} command */
  send(command) {
    if (command.type === "leave" && this.seats.length > 1 && this.#room)
      return this.#askWhoLeaves(this.#room);
    // They take a lesson together.
    const senders = command.type === "set_readiness" ? this.seats : [this.#front];
    for (const seat of senders) if (seat === this.#front || seat?.plays) seat?.send(command);
  }

  /** @param {RoomView} view */
  makeRoom(view) {
    this.#room = new SharedRoom(view, this, this.#page.draw);
    return this.#room;
  }

  /** Carries on from the view that the page had alone, so that nothing blinks.
   * @param {RoomView} view */
  beginWith(view) {
    this.seats[0].view = view;
    this.#show();
    return /** @type {SharedRoom} */ (this.#room);
  }

  /** As in play-loader.js. @param {RoomView} view @param {() => void} hasCome */
  playMaker(view, hasCome) {
    const load = this.seats.length > 1 && sharedPlay(view);
    if (!load) return playMaker(view, hasCome);
    const loadPlay = async () => {
      this.game = await load();
      return /** @type {import("../loading/play-loader.js").MakePlay} */ (this.game.makePlay);
    };
    return playMaker(view, hasCome, { name: "shared", loadPlay });
  }

  /** A socket times reactions from its own view. This is how long before that the screen had shown
   * the same, which a rival elsewhere must not be charged for. @param {Seat} seat */
  headStartOf({ racingSince }) {
    const shownAt = this.#front?.racingSince ?? null;
    return racingSince === null || shownAt === null ? 0 : Math.max(racingSince - shownAt, 0);
  }

  /** @param {string} player */
  add(player) {
    const side = SIDES.find((one) => this.seats.every(({ saved }) => saved.side !== one));
    if (!side || this.seats.some(({ saved }) => saved.player === player)) return;
    this.seats.push(this.#openSeat({ player, side }));
    this.#seatsChanged();
  }

  /** Whoever sat there takes this seat's old side. @param {Seat} seat @param {Side} side */
  move(seat, side) {
    const other = this.seats.find(({ saved }) => saved.side === side);
    if (other) other.saved.side = seat.saved.side;
    seat.saved.side = side;
    this.#save();
    this.#page.draw();
  }

  /** @param {string} player */
  pickSoloist(player) {
    for (const { id, saved } of this.seats) saved.isSoloist = id === player;
    this.#save();
    this.#show();
  }

  /** @param {SavedSeat} saved */
  #openSeat(saved) {
    const seat = new Seat(saved, (one) => this.#listenTo(one));
    seat.open();
    return seat;
  }

  /** @param {Seat} seat @returns {Listener} */
  #listenTo(seat) {
    const { listener } = this.#page;
    return {
      ...listener,
      isSilent: () => seat !== this.#front,
      view: () => this.#show(),
      status: () =>
        listener.status(this.seats.find(({ status }) => status !== "open")?.status ?? "open"),
      answer: (command, refusal) => {
        const host = this.#host;
        if (refusal?.reason === "not-host" && host && host !== seat) return host.send(command);
        const hasLeft = command.type === "leave" && !refusal;
        if (hasLeft) this.#drop(seat);
        // The game may have changed again while that was on its way.
        if (command.type === "set_seat" && (!refusal || refusal.reason === "wrong-game-number"))
          this.#show();
        if (!hasLeft || !this.seats.length) listener.answer(command, refusal);
      },
      rejected: (refusal) => {
        // Another seat's view may have heard of a removal first, and lost the name with it.
        const view = seat.view ?? this.#room?.view;
        const name = view && everyoneIn(view).find(({ id }) => id === seat.id)?.name;
        this.#drop(seat);
        if (!this.seats.length) return listener.rejected(refusal);
        const why = refusal.message;
        notify(name ? markup("sharing-turned-away", { name: verbatim(name), why }) : why, {
          untilSeen: true,
        });
      },
    };
  }

  /** @param {Seat} seat */
  #drop(seat) {
    seat.close();
    this.seats = this.seats.filter((other) => other !== seat);
    if (seat === this.#front) for (const other of this.seats) other.open(); // One must take its place.
    this.#seatsChanged();
  }

  #seatsChanged() {
    this.#save();
    this.#page.dropPlay();
    this.#show();
  }

  #save() {
    const saved = this.seats.map((seat) => seat.saved);
    if (saved.length) sessionStore.set(SHARERS_KEY, saved);
    else sessionStore.remove(SHARERS_KEY);
    // With this the page is served even once its first player has been removed.
    history.replaceState(history.state, "", `${location.pathname}?shared=1`);
  }

  #show() {
    const front = this.#chooseFront();
    if (!front?.view) return;
    if (front !== this.#front) this.#page.dropPlay();
    this.#front = front;
    // Until all have been heard from, the front may be the wrong one.
    if (this.seats.every((seat) => seat.view || !seat.isOpen))
      for (const seat of this.seats) this.#keepSeatTrue(seat, front.view);
    this.#page.listener.view({ ...front.view, hosting: this.#host?.view?.hosting });
  }

  #chooseFront() {
    const heard = this.seats.filter(({ view }) => view);
    const players = heard.filter(({ view, plays }) => view && plays && isRunning(view));
    const isAlone = players[0]?.view && !sharedPlay(players[0].view);
    const among = isAlone ? players : heard;
    return (
      among.find(({ view }) => view?.hosting) ??
      among.find((seat) => seat.plays || seat.isSittingOut) ??
      among[0]
    );
  }

  /** Nobody keeps a seat that they cannot play from. @param {Seat} seat @param {RoomView} shown */
  #keepSeatTrue(seat, shown) {
    const { view, saved } = seat;
    if (!seat.isOpen && !isRunning(shown)) seat.open();
    if (!view || view.phase === "night-over") return;
    const canPlay = seat === (isRunning(view) ? this.#front : this.soloist) || !!sharedPlay(view);
    if (isRunning(view)) {
      // The game began before it could sit out. Whoever is away is not waited for.
      if (canPlay || !seat.plays) return;
      seat.close();
      const closed = this.seats.filter(({ isOpen }) => !isOpen).map(({ id }) => id);
      if (this.#room) notify(benchedWords(this.#room, closed, view));
    } else if (!seat.awaits("set_seat") && (canPlay ? saved.isBenched : hasSeat(view))) {
      saved.isBenched = !canPlay;
      this.#save();
      seat.send({ type: "set_seat", playing: canPlay });
    }
  }
}

/** @param {RoomView} view */
export function sharedPlay({ game, settings }) {
  return GAMES[game].module.sharedPlay?.(settings);
}

/** @param {RoomView} view */
export function isRunning({ night }) {
  return !night;
}

/** @param {Room} room @param {string[]} players @param {RoomView} view */
export function benchedWords(room, players, view = room.view) {
  const names = joinedMarkup(players.map((id) => room.name(id)));
  return markup("sharing-benched", { game: titleOf(view), names, n: players.length });
}

/** For the next game. @param {RoomView} view */
function hasSeat({ players, waiting = [], spectators, you }) {
  const isSeated = [...players, ...waiting].some(({ id, left }) => id === you && !left);
  return isSeated && !spectators.some(({ id }) => id === you);
}
