// What a viewer is told as the room changes around them.

import { t } from "../i18n.js";
import { markup } from "../markup.js";
import { sessionStore } from "../storage.js";
import { notify, say } from "./notices.js";
import { takeSeatIfWished } from "./sitting-out.js";
import { buzz } from "./sounds.js";
import { notifyOfHostChange } from "./succession.js";

/**
 * @import { RoomView } from "../wire.js"
 * @import { Room } from "./room.js"
 */

/** @param {Room} room @param {RoomView} [before] is missing for the page's first view */
export function followRoom(room, before) {
  const { view } = room;
  takeSeatIfWished(room);
  if (before && !view.awaits_approval) {
    notifyOfHostChange(room, before);
    if (view.time_added > before.time_added) notify(t("seat-more-time"));
    if (before.awaits_approval && room.isMember) {
      notify(t("seat-admitted"));
      buzz();
    }
    const n = view.hosting?.applicants.length ?? 0;
    if (n > (before.hosting?.applicants.length ?? 0)) say(t("host-applicants", { n }));
  }
  notifyOfName(room);
}

/** Nobody can find themselves under a name that they did not choose, so it waits to be seen.
 * @param {Room} room */
function notifyOfName(room) {
  const { code, you, options } = room.view;
  const key = `name of ${you} in ${code}`;
  const knownName = sessionStore.get(key);
  const name = room.everyone.find(({ id }) => id === you)?.name;
  if (!name || name === knownName) return;
  if (knownName || (options.generated_names && !room.isHost))
    notify(markup("seat-your-name", { name: room.name(you) }), { untilSeen: true });
  sessionStore.set(key, name);
}
