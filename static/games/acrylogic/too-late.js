// Telling a racer that their Announce or Give up reached the server after the round had ended.

import { sheet } from "../../room/pieces.js";
import { html } from "../../vendor/lit-html.js";

/** @import { Table } from "../../room/table.js" */

export class TooLate {
  /** What to tell the player, up to the end of the round in which they found out. */
  words = "";
  #round = 0;
  #table;

  /** @param {Table<any>} table */
  constructor(table) {
    this.#table = table;
    this.update();
  }

  /** A view comes before the refusal that it explains, so the command is still pending. */
  update() {
    const table = this.#table;
    const { round, phase } = table.view;
    if (round !== this.#round) this.words = "";
    this.#round = round;
    const words = this.#explanation();
    if (!words || words === this.words) return;
    this.words = words;
    // A review and the final ranking have room for the words, and a grid has none.
    if (phase === "painting" || phase === "countdown") {
      table.dialog = () => sheet(table, "Too late", html`<p>${words} You get 0 for that grid.</p>`);
    }
  }

  #explanation() {
    const announced = this.#missed("announce", "announced");
    if (announced) return `Your announcement of grid ${announced.round} arrived too late to count.`;
    const gaveUp = this.#missed("give_up", "gave-up");
    return gaveUp && `Grid ${gaveUp.round} was over before your “Give up” arrived.`;
  }

  /** @param {string} type @param {string} hopedFor the outcome, had the command been in time */
  #missed(type, hopedFor) {
    return this.#table.pending(type).find(({ round }) => {
      const outcome = this.#table.view.outcomes?.[round - 1];
      return outcome && outcome !== hopedFor;
    });
  }
}
