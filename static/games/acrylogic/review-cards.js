// A review's cards: the standings, every announced grid with its errors, and the solution.

import { addStyles } from "../../add-styles.js";
import { avatar } from "../../avatar.js";
import { signed, t } from "../../i18n.js";
import { verbatim } from "../../markup.js";
import { shortlist } from "../../room/page/shortlist.js";
import { titledDialog } from "../../room/page/widgets.js";
import { minutes } from "../../room/socket/timer.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { drawGrid } from "./grid.js";
import { openReasoning, openVerdict } from "./review-dialogs.js";
import { standings } from "./review-standings.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { GridView, ReviewView, SpeedPaintingView, VerdictView } from "../../wire.js"
 * @import { Practice } from "./practice.js"
 */

export const styled = addStyles("review");

/** The grids after these are all checked at once, so that a reveal is over in a few seconds. */
const MOST_TURNS = 4;
const REVEAL_OVER_MS = 6000;

/** @param {Room<SpeedPaintingView>} room @param {GridView} grid @param {ReviewView} review
 * @param {Practice | null} practice for a player who did not finish */
export function cards(room, grid, review, practice) {
  const { you, has_big_screen, running_ms } = room.view;
  const { verdicts } = review;
  const own = verdicts.find(({ player }) => player === you);
  const { leaders, neighbors } = shortlist(verdicts, own, (verdict) => verdict);
  const shown = [...leaders, ...neighbors];
  const turns = Math.min(shown.length, MOST_TURNS);
  // Whoever comes late, or back from finishing their own grid, is not shown it again.
  const isRevealing =
    !has_big_screen && !!running_ms && performance.now() < running_ms.startedAt + REVEAL_OVER_MS;
  return html`
    <div class="verification ${isRevealing ? "revealing" : ""}" .style=${`--turns: ${turns}`}
      role="group" aria-label=${t("speed-verification")} tabindex="0">
      ${standings(room, review)}
      ${shown.map((verdict, index) => card(room, grid, verdict, Math.min(index, turns - 1)))}
      <button class="solution" @click=${() => openReasoning(room, grid)}>
        <span class="caption"><b>${t("speed-solution")}</b><small>${t("speed-solution-tap")}</small></span>
        ${drawGrid(grid, { squares: review.solution, isPicture: true })}
      </button>
      ${practice ? ownCard(grid, practice) : nothing}
      ${shown.length < verdicts.length ? allGridsButton(room, grid, verdicts) : nothing}
    </div>`;
}

/** @param {Room<SpeedPaintingView>} room @param {GridView} grid @param {VerdictView[]} verdicts */
function allGridsButton(room, grid, verdicts) {
  const label = t("review-all-grids", { n: verdicts.length });
  const all = () =>
    html`<div class="verification all-grids">${verdicts.map((verdict) => card(room, grid, verdict))}</div>`;
  const open = () => room.setDialog(() => titledDialog(room, label, all()));
  return html`<button class="more-grids" aria-haspopup="dialog" @click=${open}>${label}</button>`;
}

/** @param {GridView} grid @param {Practice} practice */
function ownCard(grid, practice) {
  const { controller, errors, isSolved } = practice;
  return html`
    <button class="own" @click=${() => practice.show(true)}>
      <span class="caption"><b>${t("speed-own")}</b><small>${isSolved ? t("speed-own-solved") : t("speed-no-points")}</small></span>
      ${drawGrid(grid, { squares: controller.squares, errors, isPicture: true })}
      ${isSolved ? nothing : html`<span class="button small yellow">${t("speed-own-finish")}</span>`}
    </button>`;
}

/** @param {Room<SpeedPaintingView>} room @param {GridView} grid @param {VerdictView} verdict
 * @param {number} turn in the reveal */
function card(room, grid, verdict, turn = 0) {
  const { player, squares, errors, broken, points, penalty, took_ms } = verdict;
  // A long name is cut short here, and would lose the word that says what it is.
  const ghost = room.view.players.find((one) => one.id === player && one.ghost);
  return html`
    <button class="verdict" .style=${`--turn: ${turn}`} @click=${() => openVerdict(room, grid, verdict)}>
      <span class="caption">
        <b class="painter">${ghost && avatar(ghost)} ${room.name(player)}</b>
        <span class="figure" translate="no">
          ${signed(points)}
          ${penalty ? html`<span class="loss" .style=${`--nth: ${errors.length}`}>${signed(-penalty)}</span>` : nothing}
        </span>
        <small>${verbatim(minutes(took_ms / 1000))} · <span class="judgment ${errors.length ? "" : "gain"}">${t("speed-errors", { n: errors.length })}</span></small>
      </span>
      ${drawGrid(grid, { squares, errors, lit: broken, isPicture: true })}
    </button>`;
}
