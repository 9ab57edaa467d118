// The Race Game: a hand each, holding, and declaring.

import { t } from "../../i18n.js";
import { markup } from "../../markup.js";
import { notify, say } from "../../room/page/notices.js";
import { sound } from "../../room/page/sounds.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { IDLE_WARNING_MS } from "./game.js";
import { Matching } from "./matching.js";

/**
 * @import { Play, Room, Scene } from "../../room/room.js"
 * @import { RaceCommand, RacePlayer, RaceView } from "../../wire.js"
 * @import { Action } from "./matching.js"
 */

/** @implements {Play} */
export class Race {
  #room;
  #matching;
  #idleAlarm = 0;

  /** @param {Room<RaceView, RaceCommand>} room */
  constructor(room) {
    this.#room = room;
    this.#matching = new Matching(room, () => {
      const { declaration, hand, you } = room.view;
      if (room.me?.beaten || declaration?.by === you) return [];
      return declaration?.tiles ?? hand;
    });
    this.#watchIdleClock();
  }

  /** @returns {Scene} */
  scene() {
    const { view, me } = this.#room;
    const idle = view.idle_ends_in_ms;
    const idleClock = idle && (idle.left <= IDLE_WARNING_MS || me?.beaten) ? idle : null;
    const toGo = me ? t("acuity-to-go", { n: me.tiles_left }) : "";
    return {
      title: html`${t("variation-race")} <small>${idleClock ? t("acuity-race-ends-in") : toGo}</small>`,
      clock: view.declaration?.ends_in_ms ?? idleClock,
      stage: this.#matching.stage(),
      dock: this.#matching.dock(
        this.#second(),
        this.#status(),
        me?.tiles_left,
        undefined,
        this.#takeBack(),
      ),
      describe: (/** @type {RacePlayer} */ racer) => {
        if (racer.beaten || racer.sitting_out)
          return { doing: racer.beaten ? t("acuity-is-beaten") : t("acuity-is-out"), mood: "out" };
        if (racer.id === view.declaration?.by)
          return { doing: t("acuity-is-declaring"), mood: "lit" };
        return { doing: t("acuity-is-racing", { n: racer.tiles_left }) };
      },
    };
  }

  /** @param {RacePlayer} racer */
  rankNote({ beaten }) {
    return beaten ? t("acuity-beaten-rank") : "";
  }

  epilogue() {
    const beaten = this.#room.view.players.filter(({ beaten }) => beaten);
    return html`<div class="card how-it-ended">
      ${beaten.map((racer) => html`<p>${this.#defeat(racer)}</p>`)}
      <p>${this.#whyItEnded()}</p>
    </div>`;
  }

  /** @param {RaceView} before */
  changed(before) {
    this.#matching.changed(before);
    if (this.#room.view.declaration && !before.declaration) {
      say(this.#status());
      sound("call");
    }
    const declarer = this.#room.view.players.find(({ id }) => id === before.declaration?.by);
    if (declarer?.beaten) notify(this.#defeat(declarer));
    this.#watchIdleClock();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return this.#matching.key(event, this.#second());
  }

  #watchIdleClock() {
    clearTimeout(this.#idleAlarm);
    const clock = this.#room.view.idle_ends_in_ms;
    if (!clock || clock.left <= IDLE_WARNING_MS) return;
    this.#idleAlarm = setTimeout(
      () => {
        // A pause takes the clock out of the view without a word to this class.
        if (this.#room.view.idle_ends_in_ms !== clock) return;
        notify(t("acuity-race-idle"));
        this.#room.redraw();
      },
      clock.left - IDLE_WARNING_MS + 1,
    );
  }

  #whyItEnded() {
    const room = this.#room;
    const { winner, ending } = room.view;
    return ending ? markup(`acuity-race-end-${ending}`, { ...room.person(winner) }) : "";
  }

  /** @param {RacePlayer} racer */
  #defeat({ id, beaten_by }) {
    const room = this.#room;
    return beaten_by === room.view.you
      ? markup("acuity-beaten-by-you", { name: room.name(id) })
      : markup("acuity-beaten", { ...room.person(id), rival: room.name(beaten_by) });
  }

  #status() {
    const room = this.#room;
    const { view, me } = room;
    if (me?.beaten) return markup("acuity-you-are-out", { name: room.name(me.beaten_by) });
    if (!view.declaration) return me ? "" : t("acuity-race-who");
    return markup("acuity-declares", { ...room.person(view.declaration.by) });
  }

  /** With every tile held, the small button declares, and so taking one back needs its own. */
  #takeBack() {
    const { hand, declaration } = this.#room.view;
    const { tile, canAct } = this.#matching;
    if (!tile || declaration || !hand.every(({ held }) => held)) return nothing;
    const takeBack = () =>
      this.#room.send({ type: "hold", tile_number: tile.tile_number, held: false });
    return html`<button class="button small take-back" ?disabled=${!canAct} @click=${takeBack}>${t("acuity-take-back")}</button>`;
  }

  /** @returns {Action} */
  #second() {
    const room = this.#room;
    const { hand, declaration, most_held } = room.view;
    const { tile, canAct } = this.#matching;
    const isAsked = room.pending("hold").length || room.pending("declare").length;
    if (!tile || declaration || !canAct || isAsked) return { label: t("acuity-hold"), act: null };
    if (hand.every(({ held }) => held))
      return { label: t("acuity-declare"), act: () => room.send({ type: "declare" }) };
    const hold = () => {
      room.send({ type: "hold", tile_number: tile.tile_number, held: !tile.held });
      const next = hand.find((other) => other !== tile && !other.held);
      if (next && !tile.held) this.#matching.choose(next.tile_number);
    };
    const isFull = hand.filter(({ held }) => held).length >= most_held;
    return {
      label: tile.held ? t("acuity-take-back") : t("acuity-hold"),
      act: isFull && !tile.held ? null : hold,
    };
  }
}
