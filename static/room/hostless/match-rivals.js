// Whom a match is played against, and the way to someone else.

import { t } from "../../i18n.js";
import { formButton } from "../page/form-button.js";

/** @import { Room } from "../room.js" */

/** The other people in it. @param {Room} room */
export function opponents({ view }) {
  return view.players.filter(({ id, bot, ghost }) => id !== view.you && !bot && !ghost);
}

/** Why a player has bots or ghosts for rivals, and so no rating. @param {Room} room */
export function standIns({ me, view }) {
  if (!me || !view.unrated) return null;
  const ghosts = view.players.filter(({ ghost }) => ghost);
  if (ghosts.length) return t("match-against-ghosts", { n: ghosts.length });
  return view.players.some(({ bot }) => bot) ? t("match-against-bots") : null;
}

/** @param {Room} room @param {string} label @param {string} classes */
export function nextOpponentButton(room, label, classes) {
  const { game, code } = room.view;
  return formButton(room, `/play/${game}?leaving=${code}`, label, classes);
}
