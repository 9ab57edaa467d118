// Verification: the solution beside every announced grid, with errors revealed one at a time.

import { margin, minutes } from "../../room/timer.js";
import { plural, signed } from "../../room/widgets.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { drawGrid } from "./grid.js";
import { openReasoning, openVerdict } from "./review-dialogs.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { GridView, ReviewView, SpeedPaintingView, VerdictView } from "../../wire.js"
 * @import { Practice } from "./practice.js"
 */

const MOST_ON_SCREEN = 5;

/** @param {Room<SpeedPaintingView>} room @param {GridView} grid @param {ReviewView} review
 * @param {Practice | null} practice for a player who did not finish */
export function verification(room, grid, review, practice) {
  // Nobody can scroll the big screen, so it shows the first to announce, as large as they fit.
  const verdicts = room.site.isScreen ? review.verdicts.slice(0, MOST_ON_SCREEN) : review.verdicts;
  const columns = verdicts.length > 3 ? 3 : 2;
  return html`
    <div class="verification" role="group" aria-label="Verification" tabindex="0" .style=${`--columns: ${columns}`}>
      <button class="solution" @click=${() => openReasoning(room, grid)}>
        <span class="caption"><bdi>The solution</bdi><small>${room.site.isScreen ? room.view.grid_level : "Tap to see why"}</small></span>
        ${drawGrid(grid, { squares: review.solution, isPicture: true })}
      </button>
      ${practice ? ownCard(grid, practice) : nothing}
      ${verdicts.map((verdict) => card(room, grid, verdict))}
    </div>`;
}

/** @param {GridView} grid @param {Practice} practice */
function ownCard(grid, practice) {
  const { controller, errors, isSolved } = practice;
  return html`
    <button class="own" @click=${() => practice.show(true)}>
      <span class="caption"><bdi>Your grid</bdi><small>${isSolved ? "Right, for no points" : "Tap to finish it"}</small></span>
      ${drawGrid(grid, { squares: controller.squares, errors, isPicture: true })}
    </button>`;
}

/** @param {Room<SpeedPaintingView>} room @param {GridView} grid @param {VerdictView} verdict */
function card(room, grid, verdict) {
  const { player, squares, errors, broken, points, penalty, took_ms } = verdict;
  return html`
    <button @click=${() => openVerdict(room, grid, verdict)}>
      <span class="caption">
        <bdi>${room.nameOf(player)}</bdi>
        <span class="figure">
          ${signed(points)}
          ${penalty ? html`<span class="loss" .style=${`--nth: ${errors.length}`}>${signed(-penalty)}</span>` : nothing}
        </span>
        <small>${minutes(took_ms / 1000)} · ${errors.length ? plural(errors.length, "error") : "all right"}</small>
      </span>
      ${drawGrid(grid, { squares, errors, lit: broken, isPicture: true })}
    </button>`;
}

/** @param {Room<SpeedPaintingView>} room @param {ReviewView} review */
export function reviewInWords(room, { ending, verdicts }) {
  const own = verdicts.find(({ player }) => player === room.view.you);
  if (own?.errors.length) {
    return `${plural(own.errors.length, "error")}: you get ${signed(own.points - own.penalty)} for this grid.`;
  }
  if (own) return `All right! You get ${plural(own.points, "point")}.`;
  const why = {
    "one-left": "Only one player was left painting.",
    time: "Time ran out.",
    "everyone-left": "Everyone has left.",
    away: "The last painters had been away too long.",
    host: "The host ended the round.",
    "gave-up": "Everyone left painting gave up.",
  }[ending];
  return room.me ? `${why} You get 0.` : why;
}

/** This viewer's close calls, or else the first that others had.
 * @param {Room<SpeedPaintingView>} room @param {ReviewView} review */
export function closeCalls(room, { verdicts, just_missed }) {
  const { you } = room.view;
  const close = verdicts.slice(1).flatMap((behind, index) => {
    const ahead = verdicts[index];
    const by = margin(behind.took_ms - ahead.took_ms);
    const loser = behind.player === you ? "you" : room.nameOf(behind.player);
    const words = `${room.who(ahead.player, "beat", "beat")} ${loser}${by}.`;
    return by ? [{ players: [ahead.player, behind.player], words }] : [];
  });
  if (just_missed) {
    const { player, behind_ms } = just_missed;
    const words = `${room.who(player, "announced", "announced")} too late${margin(behind_ms)}.`;
    close.push({ players: [...verdicts.slice(-1).map((last) => last.player), player], words });
  }
  const own = close.filter(({ players }) => you && players.includes(you));
  return (own.length ? own : close.slice(0, 1)).map(({ words }) => words).join(" ");
}
