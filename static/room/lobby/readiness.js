// The marks that say who is ready, and that a round is only practice. The big screen has them too.

import { t } from "../../i18n.js";
import { joinedMarkup, markup, verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";

/** @import { LobbyPlayerView, LobbyView, RoomView } from "../../wire.js" */

/** More than this many are counted instead of named. */
const MOST_NAMED = 2;

/** Those who are here and have never played this game. @param {LobbyView} view */
export function newcomers(view) {
  return view.players.filter((player) => player.is_new && player.connected);
}

/** Where everyone has played before, a seat has nothing to say.
 * @param {LobbyView} view @param {LobbyPlayerView} player */
export function readinessTag(view, { bot, connected, readiness }) {
  return bot || !connected || !newcomers(view).length ? "" : t("learning-tag", { readiness });
}

/** One sentence on whoever is not ready, and first on those who soon will be.
 * @param {LobbyView} view */
export function whoIsNotReady(view) {
  const others = newcomers(view).filter(({ id }) => id !== view.you);
  const learning = others.filter(({ readiness }) => readiness === "learning");
  const behind = learning.length ? learning : others.filter(({ readiness }) => readiness === "new");
  const n = behind.length;
  if (!n) return null;
  if (n > MOST_NAMED)
    return learning.length ? t("learning-many-busy", { n }) : t("learning-many-new", { n });
  const names = joinedMarkup(behind.map(({ name }) => verbatim(name)));
  return learning.length
    ? markup("learning-busy", { names, n })
    : markup("learning-new", { names, n });
}

/** @param {RoomView} view */
export function practiceBadge(view) {
  return view.is_practice
    ? html`<span class="practice-badge">${t("practice-badge")}</span> `
    : nothing;
}
