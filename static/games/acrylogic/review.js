// How a round went, in words and in cards. The cards' code is fetched only once a game is under way.

import { signed, t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { margin } from "../../room/widgets.js";
import { nothing } from "../../vendor/lit-html.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { GridView, ReviewView, SpeedPaintingView } from "../../wire.js"
 * @import { Practice } from "./practice.js"
 */

/** @type {typeof import("./review-cards.js") | undefined} */
let loaded;

async function loadCards() {
  const module = await import("./review-cards.js");
  await module.styled;
  loaded = module;
}

addEventListener("roomview", (event) => {
  const isPainting = /** @type {CustomEvent} */ (event).detail?.phase === "painting";
  // A failure can wait for the review, since nothing may disturb a racer.
  if (isPainting && !loaded) loadCards().catch(() => {});
});

/** @param {Room<SpeedPaintingView>} room @param {GridView} grid @param {ReviewView} review
 * @param {Practice | null} practice for a player who did not finish */
export function verification(room, grid, review, practice) {
  if (loaded) return loaded.cards(room, grid, review, practice);
  // A browser never asks twice for a module. A ping shows that the server is there again.
  loadCards().then(room.redraw, () => addEventListener("roomping", () => location.reload()));
  return nothing;
}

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
