// What is going on in the standard game, in words and sounds.

import { t } from "../../i18n.js";
import { markup } from "../../markup.js";
import { notify, say } from "../../room/page/notices.js";
import { sound } from "../../room/page/sounds.js";
import { margin } from "../../room/page/widgets.js";
import { html } from "../../vendor/lit-html.js";
import { ownRules, tags } from "./helps.js";
import { closeCallInWords, fly, outcomeInWords, winInWords } from "./outcome.js";
import { tileInWords } from "./symbols.js";

/**
 * @import { Words } from "../../markup.js"
 * @import { Room, Scene } from "../../room/room.js"
 * @import { CallView, SnatchView, StandardPlayer, StandardView } from "../../wire.js"
 */

/** @param {Room<StandardView>} room @param {StandardView} before */
export function narrateChanges(room, before) {
  const { view } = room;
  const sameTile = view.tile_number === before.tile_number;
  if (view.tile && !(sameTile && before.tile)) {
    say(t("acuity-find", { symbols: tileInWords(view.tile) }));
    sound("go");
  }
  if (view.floor && view.floor !== before.floor) {
    say(markup("acuity-sees-it", { ...room.person(view.floor) }));
    sound("call");
  }
  if (view.challenge && !before.challenge) {
    say(
      markup("acuity-challenges", {
        ...room.person(view.challenge.by),
        n: view.settings.challenge_s,
      }),
    );
    sound("challenge");
  }
  for (const { player, why } of view.woopses.slice(sameTile ? before.woopses.length : 0)) {
    notify(
      why === "too-slow"
        ? markup("acuity-too-slow", { ...room.person(player) })
        : markup("acuity-showed-none", { ...room.person(player) }),
    );
    if (player === view.you && room.me?.sitting_out) say(t("acuity-sit-out"));
    sound("woops");
  }
  if (sameTile && view.tile && room.meIn(before)?.sitting_out && !room.me?.sitting_out)
    say(t("sprint-back-in"));
  for (const player of view.withdrawn.slice(sameTile ? before.withdrawn.length : 0)) {
    // My own is explained by the refusal that withdrew it.
    if (player !== view.you) notify(markup("acuity-forbidden", { name: room.name(player) }));
  }
  if (view.snatch && !before.snatch)
    say(
      view.snatch.snatchers.includes(view.you ?? "")
        ? t("acuity-snatch")
        : t("acuity-snatch-others"),
    );
  const misses = (/** @type {SnatchView | null} */ snatch) =>
    snatch?.misses.filter((id) => id === view.you).length ?? 0;
  if (misses(view.snatch) > misses(before.snatch)) notify(t("acuity-snatch-missed"));
  if (view.last && !sameTile) {
    say(outcomeInWords(room, view.last));
    sound("win");
    fly(view.last.winner);
  }
  if (view.flipper && view.flipper === view.you && before.flipper !== view.you)
    say(t("acuity-your-flip"));
  if (view.head_start_ends_in_ms && !before.head_start_ends_in_ms) say(t("acuity-younger-first"));
  if (view.tile && before.head_start_ends_in_ms && !view.head_start_ends_in_ms) say(t("acuity-go"));
  // A caller's dock is taken up by the loupe, so the margin goes where it is seen at once.
  if (view.call && !before.call && view.floor !== view.you) notify(placeInLine(room, view.call));
}

/** @param {Room<StandardView>} room @param {CallView} call */
function placeInLine(room, { behind_ms }) {
  return markup("acuity-in-line", { name: room.name(room.view.floor), ...margin(behind_ms) });
}

/** Its holder is a grid, so the words go in one element, lest each name get a row to itself.
 * @param {Room<StandardView>} room */
export function status(room) {
  const { view, me } = room;
  if (view.phase === "countdown") return t("acuity-find-each");
  if (view.head_start_ends_in_ms) {
    const words = view.tile ? t("acuity-count") : t("acuity-early-look");
    return overFuse(words, view.head_start_ends_in_ms);
  }
  if (!view.tile) return overFuse(betweenTiles(room), view.ends_in_ms);
  const words = whileLooking(room);
  const timer = (view.snatch ?? view.challenge)?.ends_in_ms;
  if (timer) {
    const clock = html`<time-left class="aloud" .timer=${timer}></time-left>`;
    return overFuse([words, " ", markup("acuity-seconds", { clock })], timer);
  }
  if (!me?.sitting_out || view.floor) return html`<span>${words}</span>`;
  const clock = html`<time-left class="minutes" .timer=${view.back_in_ms}></time-left>`;
  return html`<span>${words} ${markup("acuity-back-at-most", { clock })}</span>`;
}

/** @param {Words} words @param {StandardView["ends_in_ms"]} timer */
function overFuse(words, timer) {
  return html`<span>${words}</span><time-left class="fuse" .timer=${timer}></time-left>`;
}

/** @param {Room<StandardView>} room */
function betweenTiles(room) {
  const { wait_ends_in_ms, last, flipper } = room.view;
  if (wait_ends_in_ms?.left) return t("acuity-waiting");
  if (!last) return markup("acuity-flips-first", { ...room.person(flipper ?? "") });
  const close = closeCallInWords(room, last);
  if (!close) return winInWords(room, last);
  return [
    html`<span class="close-win">${winInWords(room, last)} <span class="close-call">${close}</span></span>`,
  ];
}

/** @param {Room<StandardView>} room */
function whileLooking(room) {
  const { view, me } = room;
  const { call, challenge, floor } = view;
  if (view.snatch) return markup("acuity-found", { ...room.person(floor ?? "") });
  if (floor && call && floor !== view.you) return placeInLine(room, call);
  if (floor) return markup("acuity-sees-it", { ...room.person(floor) });
  if (me?.sitting_out) return t("acuity-sit-out");
  if (challenge) return markup("acuity-says-none", { ...room.person(challenge.by) });
  if (!me) return t("acuity-who-first");
  const task = view.withdrawn.includes(me.id) ? t("acuity-no-woops") : t("acuity-touch-it");
  return `${task} ${ownRules(view)}`;
}

/** @param {StandardView} view @param {StandardPlayer} player
 * @returns {ReturnType<Scene["describe"]>} */
export function describe(view, player) {
  if (player.id === view.floor) return { doing: t("acuity-is-seeing"), mood: "lit" };
  if (player.id === view.challenge?.by) return { doing: t("acuity-is-challenging"), mood: "lit" };
  if (player.sitting_out) return { doing: t("acuity-is-out"), mood: "out" };
  if (player.id === view.flipper) return { doing: t("acuity-is-flipping") };
  return { doing: tags(view, player.id).join(", ") || undefined };
}
