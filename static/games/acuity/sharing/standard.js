// The standard and point games on a shared device. Each calls with their own pad, and the earliest
// caller here holds the board. The server starts a later caller's clocks when it passes to them.

import { t } from "../../../i18n.js";
import { markup } from "../../../markup.js";
import { notify, say } from "../../../room/page/notices.js";
import { pressByKey } from "../../../room/sharing/pads.js";
import { PressQueue } from "../../../room/sharing/press-queue.js";
import { sessionStore } from "../../../storage.js";
import { narrateChanges } from "../commentary.js";
import { StandardGame } from "../standard.js";
import { BoardRoom, Stutters, sharedScene, sharers } from "./table.js";

/**
 * @import { Play } from "../../../room/room.js"
 * @import { SharedRoom } from "../../../room/sharing/device.js"
 * @import { Pad } from "../../../room/sharing/pads.js"
 * @import { Seat } from "../../../room/sharing/seat.js"
 * @import { RefusedFrame, StandardPlayer, StandardView } from "../../../wire.js"
 * @typedef {"call" | "challenge"} Race
 */

/** @implements {Play} */
export class SharedStandard {
  #room;
  #board;
  #game;
  #secret;
  #stutters = new Stutters();
  #queue = new PressQueue();
  /** Whose press is in the queue, or on its way. @type {Set<Seat>} */
  #pressing = new Set();
  /** Who has called this tile, in the order in which their calls were sent. @type {Seat[]} */
  #called = [];
  /** @type {Seat | undefined} */
  #holder;
  /** Of several who may snatch, the last to ask for the board. @type {Seat | undefined} */
  #snatcher;
  /** What was last narrated. */
  #told;

  /** @param {SharedRoom<StandardView>} room */
  constructor(room) {
    this.#room = room;
    this.#board = new BoardRoom(room, () => this.#holder);
    this.#game = new StandardGame(this.#board);
    this.#secret = secretFor(room.view);
    this.#told = this.#commonView();
  }

  scene() {
    this.#passBoard();
    const { tile, head_starts } = this.#board.view;
    const isSecret = tile && head_starts.includes("early-look");
    const hint = isSecret ? t("sharing-early-look") : t("sharing-call-hint");
    const scene = this.#game.scene();
    // On a phone of one's own a touch is a call, but here it would not say whose.
    const remind = () => tile && !this.#holder && notify(t("sharing-call-hint"));
    return sharedScene(this.#room, scene, this.#pads(), tile ? hint : null, remind);
  }

  epilogue() {
    this.#passBoard();
    return this.#game.epilogue();
  }

  /** It is called for every seat's views, so it keeps its own account of what came before. */
  changed() {
    const [before, view] = [this.#told, this.#commonView()];
    if (view.tile_number !== before.tile_number) {
      this.#queue = new PressQueue();
      this.#pressing = new Set();
      this.#called = [];
      this.#snatcher = undefined;
      this.#game.dropPick();
    }
    if (view.tile && !(before.tile && view.tile_number === before.tile_number)) {
      // The tile may have flipped itself under a finger that was meant for Flip.
      const flipper = this.#room.device.seats.find(({ id }) => id === before.flipper);
      if (flipper) this.#stutters.note(flipper, performance.now());
    }
    // Only a snatcher is told of their own miss.
    this.#board.view = { ...view, you: view.snatch ? (this.#holder?.id ?? null) : null };
    narrateChanges(this.#board, before);
    this.#told = view;
  }

  /** @param {RefusedFrame} refusal */
  explain(refusal) {
    return this.#game.explain(refusal);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return pressByKey(this.#pads(), event) || this.#game.key(event);
  }

  /** A seat's own view, unless its socket is at another tile than the screen. @param {Seat} seat */
  #own(seat) {
    const view = /** @type {StandardView | null} */ (seat.view);
    const { game_number, tile_number, phase } = this.#room.view;
    const isInStep =
      view?.game_number === game_number && view.tile_number === tile_number && view.phase === phase;
    return isInStep ? view : null;
  }

  /** What everyone at this screen can see, which includes one player's early look.
   * @returns {StandardView} */
  #commonView() {
    const { view } = this.#room;
    const own = sharers(this.#room).flatMap(({ seat }) => this.#own(seat) ?? []);
    const mayAnyCall = own.some((one) => !one.head_start_ends_in_ms);
    return {
      ...view,
      you: null,
      call: null,
      tile: view.tile ?? own.find(({ tile }) => tile)?.tile ?? null,
      head_start_ends_in_ms: mayAnyCall ? null : view.head_start_ends_in_ms,
    };
  }

  /** Those here who have called, earliest first. */
  #callers() {
    const { floor, tile_number } = this.#room.view;
    const isSending = (/** @type {Seat} */ seat) =>
      seat.pending.some(
        (one) => one.type === "call" && Reflect.get(one, "tile_number") === tile_number,
      );
    /** @param {Seat} seat */
    const sent = (seat) => (seat.id === floor ? -2 : this.#called.lastIndexOf(seat));
    const behind = (/** @type {Seat} */ seat) =>
      this.#own(seat)?.call?.behind_ms ?? Number.MAX_VALUE;
    const callers = sharers(this.#room)
      .filter(({ player }) => !player.sitting_out)
      .map(({ seat }) => seat)
      .filter((seat) => this.#own(seat)?.call || isSending(seat));
    // The order of sending is the true one. After a reload only the server remembers it.
    return callers.sort((one, other) => sent(one) - sent(other) || behind(one) - behind(other));
  }

  #snatchers() {
    const { view, device } = this.#room;
    return device.seats.filter(({ id }) => view.snatch?.snatchers.includes(id));
  }

  /** Gives the board to whoever's turn it is. */
  #passBoard() {
    const snatchers = this.#snatchers();
    const snatcher = snatchers.length === 1 ? snatchers[0] : this.#snatcher;
    const holder = this.#room.view.snatch ? snatcher : this.#callers()[0];
    const call = holder ? (this.#own(holder)?.call ?? null) : null;
    this.#board.view = { ...this.#commonView(), you: holder?.id ?? null, call };
    if (holder === this.#holder) return;
    if (this.#holder) this.#game.dropPick();
    this.#holder = holder;
    if (!holder) return;
    this.#game.startCallTimer(this.#room.view.settings.point_s);
    say(markup("sharing-has-board", { name: this.#room.name(holder.id) }));
  }

  /** @returns {Pad[]} */
  #pads() {
    return sharers(this.#room).map(({ seat, player }) => {
      const { press, ...main } = this.#mainButton(seat, player);
      const canChallenge = this.#canCall(seat, player) && this.#isOpenToChallenge;
      const challenge = (/** @type {number} */ at) => this.#race(seat, "challenge", at);
      return {
        seat,
        player,
        main: { ...main, press: press && this.#stutters.guard(seat, press) },
        second: { label: t("acuity-challenge"), press: canChallenge ? challenge : null },
      };
    });
  }

  /** @param {Seat} seat @param {StandardPlayer} player @returns {Pad["main"]} */
  #mainButton(seat, player) {
    const { view } = this.#board;
    if (view.flipper === seat.id) {
      const flip = () => seat.send({ type: "flip", tile_number: view.tile_number });
      return { label: t("acuity-flip"), press: flip };
    }
    if (seat === this.#holder) return this.#holdersButton();
    if (player.sitting_out) return { label: t("sharing-sits-out") };
    if (this.#snatchers().includes(seat)) {
      const take = () => {
        this.#snatcher = seat;
        this.#room.redraw();
      };
      return { label: t("acuity-snatch"), press: take };
    }
    if (view.snatch) return { label: t("sharing-wait") };
    if (this.#pressing.has(seat) || this.#callers().includes(seat))
      return { label: this.#holder ? t("sharing-in-line") : t("acuity-see-it") };
    if (view.challenge?.by === seat.id)
      return { label: t("sharing-challenging"), timer: view.challenge.ends_in_ms };
    const timer = this.#own(seat)?.head_start_ends_in_ms;
    if (timer) {
      const mustLookAway = view.tile && !this.#own(seat)?.tile;
      return { label: mustLookAway ? t("sharing-look-away") : t("sharing-wait"), timer };
    }
    const call = (/** @type {number} */ at) => this.#race(seat, "call", at);
    return { label: t("acuity-see-it"), press: this.#canCall(seat, player) ? call : null };
  }

  /** @returns {Pad["main"]} */
  #holdersButton() {
    const { timeToShow: timer } = this.#game;
    const show = timer && this.#game.mainAction();
    const label = show ? t("acuity-show") : timer ? t("sharing-touch-place") : t("sharing-wait");
    return { label, press: show, timer, hasBoard: true };
  }

  /** @param {Seat} seat @param {StandardPlayer} player */
  #canCall(seat, player) {
    const { tile, snatch, challenge, head_starts } = this.#board.view;
    const own = this.#own(seat);
    const isHeldBack = own ? own.head_start_ends_in_ms : head_starts.length;
    const isBusy = this.#pressing.has(seat) || this.#callers().includes(seat);
    const isBarred = player.sitting_out || challenge?.by === seat.id;
    return !!tile && !snatch && !isHeldBack && !isBusy && !isBarred;
  }

  get #isOpenToChallenge() {
    const { view, device } = this.#room;
    const views = [view, ...device.seats.flatMap((seat) => this.#own(seat) ?? [])];
    const isTaken = views.some(({ floor, challenge }) => floor || challenge);
    return !isTaken && !view.head_starts.includes("early-look");
  }

  /** @param {Seat} seat @param {Race} type @param {number} at */
  #race(seat, type, at) {
    const { tile_number } = this.#room.view;
    const press = { device: this.#secret, at_ms: Math.round(performance.timeOrigin + at) };
    const pressing = this.#pressing.add(seat);
    this.#queue.add(at, async () => {
      if (type === "challenge" && !this.#isOpenToChallenge) notify(t("sharing-challenge-late"));
      else if (tile_number === this.#room.view.tile_number) {
        if (type === "call") this.#called.push(seat);
        seat.send({ type, tile_number, press }, at + this.#room.device.headStartOf(seat));
        this.#room.redraw();
        await seat.answered(type);
      }
      pressing.delete(seat);
      this.#room.redraw();
    });
    this.#room.redraw();
  }
}

/** What tells the server that two callers share a board. A finished game's journal may be read by
 * rivals, so each game has its own. @param {StandardView} view @returns {string} */
function secretFor({ code, game_number }) {
  const game = `${code} ${game_number}`;
  const known = sessionStore.get("device-secret");
  if (known?.game === game) return known.secret;
  const secret = crypto.getRandomValues(new Uint32Array(2)).join("-");
  sessionStore.set("device-secret", { game, secret });
  return secret;
}
