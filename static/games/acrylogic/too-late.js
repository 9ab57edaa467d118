// Telling a racer that their Announce or Give up reached the server after the round had ended.

import { t } from "../../i18n.js";
import { titledDialog } from "../../room/page/widgets.js";
import { html } from "../../vendor/lit-html.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { SpeedPaintingCommand, SpeedPaintingView } from "../../wire.js"
 */

export class TooLate {
  /** What to tell the player, up to the end of the round in which they found out. */
  words = "";
  #round = 0;
  #room;

  /** @param {Room<SpeedPaintingView, SpeedPaintingCommand>} room */
  constructor(room) {
    this.#room = room;
    this.update();
  }

  /** A view comes before the refusal that it explains, so the command is still pending. */
  update() {
    const room = this.#room;
    const { round, phase } = room.view;
    if (round !== this.#round) this.words = "";
    this.#round = round;
    const words = this.#explanation();
    if (!words || words === this.words) return;
    this.words = words;
    // A review and the final ranking have room for the words, and a grid has none.
    if (phase === "painting" || phase === "countdown") {
      room.dialog = () =>
        titledDialog(room, t("speed-late"), html`<p>${words} ${t("speed-late-nothing")}</p>`);
    }
  }

  #explanation() {
    const announced = this.#missed("announce", "announced");
    if (announced) return t("speed-late-announce", { round: announced.round });
    const gaveUp = this.#missed("give_up", "gave-up");
    return gaveUp && t("speed-late-give-up", { round: gaveUp.round });
  }

  /** @param {"announce" | "give_up"} type
   * @param {string} hopedFor the outcome, had the command been in time */
  #missed(type, hopedFor) {
    return this.#room.pending(type).find(({ round }) => {
      const outcome = this.#room.view.outcomes?.[round - 1];
      return outcome && outcome !== hopedFor;
    });
  }
}
