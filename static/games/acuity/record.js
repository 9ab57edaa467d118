// Playing for a record: giving up on it, and what the finished game did for it.

import { t } from "../../i18n.js";
import { markup } from "../../markup.js";
import { askFirst } from "../../room/page/widgets.js";
import { html } from "../../vendor/lit-html.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { AdvancedSolitaireCommand, RoomView, SolitaireCommand } from "../../wire.js"
 */

/** @param {Room<RoomView, SolitaireCommand | AdvancedSolitaireCommand>} room */
export function giveUpButton(room) {
  const warning = {
    question: t("acuity-give-up-ask"),
    consequence: t("acuity-give-up-note"),
    action: t("acuity-give-up"),
  };
  const giveUp = () => askFirst(room, warning, () => room.send({ type: "give_up" }));
  return html`<button class="button small" @click=${giveUp}>${warning.action}</button>`;
}

/** @param {Room<import("./matching.js").MatchingView>} room @param {[unknown, string]} result */
export function totals({ view }, result) {
  /** @param {"tiles" | "misses"} what */
  const total = (what) => view.players.reduce((sum, player) => sum + player[what], 0);
  const [tiles, misses] = [total("tiles"), total("misses")];
  return figures([
    [tiles, t("acuity-total-matched", { n: tiles })],
    result,
    [misses, t("acuity-total-wrong", { n: misses })],
  ]);
}

/** Three large figures, each over its caption. @param {[unknown, string][]} three */
export function figures(three) {
  return html`<ul class="totals">
    ${three.map(([figure, label], index) => html`<li><span class="figure ${["blue", "yellow", "red"][index]}" translate="no">${figure}</span> ${label}</li>`)}
  </ul>`;
}

/** @param {Room} room @param {(value: number) => unknown} inWords */
export function recordNote({ view, site }, inWords) {
  if (view.summary?.is_off_the_records) return html`<small>${t("acuity-off-the-records")}</small>`;
  const record = view.summary?.record;
  const stayed = view.players.filter(({ left }) => !left);
  if (!record && view.settings.variation === "cooperative" && stayed.length < 2)
    return html`<small>${t("acuity-record-needs-two")}</small>`;
  if (!record) return html`<small>${t("acuity-record-needs")}</small>`;
  return html`<p class="status">
    ${record.is_new ? html`<span class="gain">${t("acuity-new-best")}</span>` : markup("acuity-your-best", { best: inWords(record.best) })}
    <a href="${site.base}/records?contest=${record.contest}">${t("acuity-see-records")}</a>
  </p>`;
}
