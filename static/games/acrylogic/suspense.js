// While a big screen reveals a review, a phone shows nothing before the screen has.

import { PAINTED_AT, revealOf } from "./reveal.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { SpeedPaintingView, VerdictView } from "../../wire.js"
 */

export class Suspense {
  isOn = false;
  showsSolution = true;
  /** The verdicts that are still held back. They stay so through a pause.
   * @type {VerdictView[]} */
  secrets = [];
  #room;
  #onReveal;
  /** The round of the last review, and whether it began with a big screen. That is settled once, so
   * that reloading the screen spoils nothing, and one that comes late takes nothing back. */
  #review = { round: 0, hasScreen: false };
  #alarm = 0;

  /** @param {Room<SpeedPaintingView>} room @param {() => void} onReveal */
  constructor(room, onReveal) {
    this.#room = room;
    this.#onReveal = onReveal;
    this.update();
  }

  update() {
    clearTimeout(this.#alarm);
    const { review, round, running_ms, has_big_screen } = this.#room.view;
    if (review && round !== this.#review.round) this.#review = { round, hasScreen: has_big_screen };
    const isStaged = running_ms && this.#review.hasScreen;
    const elapsed = isStaged ? performance.now() - running_ms.startedAt : Infinity;
    const { checks, endsAt } = revealOf(review ?? { verdicts: [] });
    this.isOn = elapsed < endsAt;
    this.showsSolution = elapsed >= PAINTED_AT;
    this.secrets = checks.flatMap((check) => (elapsed < check.judgedAt ? check.verdicts : []));
    const moments = [PAINTED_AT, ...checks.map(({ judgedAt }) => judgedAt), endsAt];
    const next = moments.find((moment) => moment > elapsed);
    if (next) this.#alarm = setTimeout(() => this.#ring(), next - elapsed + 1);
  }

  /** @param {string | null} player */
  secretOf(player) {
    return this.secrets.find((verdict) => verdict.player === player);
  }

  #ring() {
    if (this.#room.view.phase !== "review") return;
    this.update();
    this.#onReveal();
  }
}
