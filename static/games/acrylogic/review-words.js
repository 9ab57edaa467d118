// How a round went, in words.

import { signed, t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { margin } from "../../room/page/widgets.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { ReviewView, SpeedPaintingView } from "../../wire.js"
 */

/** @param {Room<SpeedPaintingView>} room @param {ReviewView} review */
export function reviewInWords(room, { ending, verdicts }) {
  const own = verdicts.find(({ player }) => player === room.view.you);
  if (own?.errors.length) {
    const net = own.points - own.penalty;
    const points = verbatim(signed(net, net ? "+" : ""));
    return markup("speed-own-errors", { n: own.errors.length, points });
  }
  if (own) return t("speed-own-right", { n: own.points });
  const why = t(`speed-ended-${ending}`);
  return room.me ? `${why} ${t("speed-own-nothing")}` : why;
}

/** This viewer's close calls, or else the first that others had.
 * @param {Room<SpeedPaintingView>} room @param {ReviewView} review */
export function closeCalls(room, { verdicts, just_missed }) {
  const { you } = room.view;
  const calls = verdicts.slice(1).flatMap((behind, index) => {
    const ahead = verdicts[index];
    const { close, gap } = margin(behind.took_ms - ahead.took_ms);
    if (!close || ahead.errors.length) return []; // A wrong grid has beaten nobody.
    const words =
      behind.player === you
        ? markup("speed-beat-you", { name: room.name(ahead.player), gap })
        : markup("speed-beat", {
            ...room.person(ahead.player),
            other: room.name(behind.player),
            gap,
          });
    return [{ players: [ahead.player, behind.player], words }];
  });
  if (just_missed) {
    const { player, behind_ms } = just_missed;
    const { close, gap } = margin(behind_ms);
    const words = close
      ? markup("speed-missed-by", { ...room.person(player), gap })
      : markup("speed-missed", { ...room.person(player) });
    calls.push({ players: [...verdicts.slice(-1).map((last) => last.player), player], words });
  }
  const own = calls.filter(({ players }) => you && players.includes(you));
  const told = own.length ? own : calls.slice(0, 1);
  return told.flatMap(({ words }, index) => (index ? [" ", words] : [words]));
}
