// What a viewer is told as the room changes around them.

import { titleOf } from "../../games/catalog.js";
import { language, t } from "../../i18n.js";
import { markup } from "../../markup.js";
import { sessionStore } from "../../storage.js";
import { notifyOfHostChange } from "../host/succession.js";
import { takeSeatIfWished } from "../lobby/sitting-out.js";
import { notify, say } from "./notices.js";
import { buzz } from "./sounds.js";
import { CROWD } from "./widgets.js";

/**
 * @import { RoomView } from "../../wire.js"
 * @import { Room } from "../room.js"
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
    if (view.host && view.phase === "lobby" && before.phase === "lobby") tellOfLobby(room, before);
  }
  notifyOfName(room);
}

/** A crowd's arrivals would drown everything else. @param {Room} room @param {RoomView} before */
function tellOfLobby(room, before) {
  const { view } = room;
  if (!room.isHost && titleOf(view) !== titleOf(before)) say(titleOf(view));
  for (const { id } of view.players.slice(0, CROWD)) {
    const isNew = id !== view.you && !before.players.some((one) => one.id === id);
    if (isNew) say(markup("room-say-seated", { name: room.name(id) }));
  }
}

/** Nobody can find themselves under a name that they did not choose, so it waits to be seen.
 * @param {Room} room */
function notifyOfName(room) {
  const { code, you, options } = room.view;
  // A name such as "Anonymous" reads differently in each language, and that is no renaming.
  const key = `name of ${you} in ${code} in ${language()}`;
  const knownName = sessionStore.get(key);
  const name = room.everyone.find(({ id }) => id === you)?.name;
  if (!name || name === knownName) return;
  if (knownName || (options.generated_names && !room.isHost))
    notify(markup("seat-your-name", { name: room.name(you) }), { untilSeen: true });
  sessionStore.set(key, name);
}
