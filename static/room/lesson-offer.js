// A lesson in the lobby, which nobody has to leave their seat for.

import { GAMES } from "../games/catalog.js";
import { language, t } from "../i18n.js";
import { html, nothing } from "../vendor/lit-html.js";
import { notify } from "./notices.js";
import { titledDialog } from "./widgets.js";

/**
 * @import { LobbyView } from "../wire.js"
 * @import { Room } from "./room.js"
 */

/** @param {Room<LobbyView>} room */
export function lessonOffer(room) {
  const address = GAMES[room.view.game].lesson;
  if (!address) return nothing;
  const open = async () => {
    const course = await fetchLesson(address).catch(() => null);
    if (!course) return notify(t("lobby-lesson-failed"));
    if (room.view.phase !== "lobby") return;
    const lesson = html`<game-lesson .course=${course} finish=${t("lobby-lesson-back")} @done=${() => room.setDialog(null)}></game-lesson>`;
    room.setDialog(() => titledDialog(room, t("lobby-lesson-title"), lesson));
  };
  return html`<button class="button small yellow" @click=${open}>${t("lobby-lesson")}</button>`;
}

/** A lesson's modules use its messages as they load, so those come first.
 * @param {string} address */
async function fetchLesson(address) {
  await import(`../locales/${language()}/lessons.js`);
  const [course] = await Promise.all([import(address), import("../lessons/lesson.js")]);
  return course;
}
