// What is going on in the standard game, in words and sounds.

import { notify, say } from "../../room/notices.js";
import { sound } from "../../room/sounds.js";
import { margin } from "../../room/timer.js";
import { html } from "../../vendor/lit-html.js";
import { ownRules, tags } from "./helps.js";
import { closeCallInWords, fly, outcomeInWords, winInWords } from "./outcome.js";
import { tileInWords } from "./symbols.js";

/**
 * @import { Room, Scene } from "../../room/room.js"
 * @import { CallView, SnatchView, StandardPlayer, StandardView } from "../../wire.js"
 */

/** @param {Room<StandardView>} room @param {StandardView} before */
export function narrateChanges(room, before) {
  const { view } = room;
  const sameTile = view.tile_number === before.tile_number;
  if (view.tile && !(sameTile && before.tile)) {
    say(`Find: ${tileInWords(view.tile)}`);
    sound("go");
  }
  if (view.floor && view.floor !== before.floor) {
    say(`${room.who(view.floor, "see", "sees")} it!`);
    sound("call");
  }
  if (view.challenge && !before.challenge) {
    say(
      `${room.who(view.challenge.by, "challenge", "challenges")}: ${view.settings.challenge_s} seconds.`,
    );
    sound("call");
  }
  for (const { player, why } of view.woopses.slice(sameTile ? before.woopses.length : 0)) {
    const fault = why === "too-slow" ? "ran out of time" : "showed no match";
    notify(`Woops! ${room.who(player, fault, fault)}.`);
    sound("woops");
  }
  for (const player of view.withdrawn.slice(sameTile ? before.withdrawn.length : 0)) {
    // My own is explained by the refusal that withdrew it.
    if (player !== view.you)
      notify(`${room.nameOf(player)} tried what a help forbids. Keep looking!`);
  }
  if (view.snatch && !before.snatch)
    say(
      view.snatch.snatchers.includes(view.you ?? "")
        ? "Snatch it!"
        : "The younger players may snatch it.",
    );
  const misses = (/** @type {SnatchView | null} */ snatch) =>
    snatch?.misses.filter((id) => id === view.you).length ?? 0;
  if (misses(view.snatch) > misses(before.snatch)) notify("Not that one. Try again!");
  if (view.last && !sameTile) {
    say(outcomeInWords(room, view.last));
    sound("win");
    fly(view.last.winner);
  }
  if (view.flipper && view.flipper === view.you && before.flipper !== view.you)
    say("Your turn to flip.");
  if (view.head_start_ends_in_ms && !before.head_start_ends_in_ms)
    say("Wait: the younger players go first.");
  if (view.tile && before.head_start_ends_in_ms && !view.head_start_ends_in_ms) say("Go!");
  // A caller's dock is taken up by the loupe, so the margin goes where it is seen at once.
  if (view.call && !before.call && view.floor !== view.you) notify(placeInLine(room, view.call));
}

/** @param {Room<StandardView>} room @param {CallView} call */
function placeInLine(room, { behind_ms }) {
  return `${room.nameOf(room.view.floor)} was first${margin(behind_ms)}. You are in line.`;
}

/** @param {Room<StandardView>} room */
export function status(room) {
  const { view, me } = room;
  const { call } = view;
  if (view.phase === "countdown") return "Find each tile where the board’s tiles meet.";
  if (view.head_start_ends_in_ms) {
    const words = view.tile
      ? "Count to ten before you call."
      : "The younger players get an early look.";
    return [words, html`<time-left class="fuse" .timer=${view.head_start_ends_in_ms}></time-left>`];
  }
  if (!view.tile) {
    const fuse = html`<time-left class="fuse" .timer=${view.ends_in_ms}></time-left>`;
    if (view.wait_ends_in_ms?.left) return ["Waiting for another player to come back.", fuse];
    if (view.last) {
      const close = closeCallInWords(room, view.last);
      const closeCall = close && html`<span class="close-call">${close}</span>`;
      return [html`<span>${winInWords(room, view.last)} ${closeCall}</span>`, fuse];
    }
    return [`${room.who(view.flipper ?? "", "flip", "flips")} the first tile.`, fuse];
  }
  let words = me
    ? `Find this pattern where tiles meet. ${ownRules(view)}`
    : "Who will see it first?";
  if (me && view.withdrawn.includes(me.id)) words = `No Woops, so look again. ${ownRules(view)}`;
  if (view.challenge) words = `${room.who(view.challenge.by, "say", "says")} there is no match!`;
  if (me?.sitting_out) words = "Woops! You sit out for this tile.";
  if (view.floor) words = `${room.who(view.floor, "see", "sees")} it!`;
  if (view.floor && call && view.floor !== view.you) words = placeInLine(room, call);
  if (view.snatch)
    words = `${room.who(view.floor ?? "", "found", "found")} it. Can the younger ones snatch it?`;
  const timer = (view.snatch ?? view.challenge)?.ends_in_ms;
  if (me?.sitting_out && !view.floor && !timer)
    return html`<span>${words} Back in <time-left class="minutes" .timer=${view.back_in_ms}></time-left> at most.</span>`;
  return timer
    ? html`<span>${words} <time-left class="aloud" .timer=${timer}></time-left> s</span>
          <time-left class="fuse" .timer=${timer}></time-left>`
    : words;
}

/** @param {StandardView} view @param {StandardPlayer} player
 * @returns {ReturnType<Scene["describe"]>} */
export function describe(view, player) {
  if (player.id === view.floor) return { doing: "sees it!", mood: "lit" };
  if (player.id === view.challenge?.by) return { doing: "challenges", mood: "lit" };
  if (player.sitting_out) return { doing: "sits out", mood: "out" };
  if (player.id === view.flipper) return { doing: "flips" };
  return { doing: tags(view, player.id).join(", ") || undefined };
}
