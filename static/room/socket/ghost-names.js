// A ghost is named as one as its view arrives, so that no scene can pass it off as a person.

import { t } from "../../i18n.js";

/** @import { RoomView } from "../../wire.js" */

/** Two ghosts of the viewer keep the names that tell them apart.
 * @param {RoomView} view @returns {RoomView} */
export function withGhostsNamed(view) {
  if (!view.players.some(({ ghost }) => ghost)) return view;
  const [own, another] = view.players.filter(({ ghost_of }) => ghost_of === view.you);
  const players = view.players.map((one) => {
    const name = one === own && !another ? t("ghost-own") : t("ghost-name", { name: one.name });
    return one.ghost ? { ...one, name } : one;
  });
  return /** @type {RoomView} */ ({ ...view, players });
}
