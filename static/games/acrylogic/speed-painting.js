// Speed Painting in the browser.

import { cheerButtons } from "../../room/cheers.js";
import { say } from "../../room/notices.js";
import { askFirst, countdown, plural } from "../../room/pieces.js";
import { RACE_CLOCKS } from "../../room/settings.js";
import { sound } from "../../room/sounds.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { Easel } from "./easel.js";
import { drawGrid } from "./grid.js";
import { HOW_TO_PAINT, KEYS } from "./paints.js";
import { palette } from "./palette.js";
import { closeCall, reviewInWords, verification } from "./review.js";
import { magazineOptions } from "./shelf.js";

/**
 * @import { Field, Play, Player, Scene, Table, View } from "../../room/table.js"
 * @import { Dab, Grid } from "./paints.js"
 * @import { Review } from "./review.js"
 *
 * @typedef {Player & {progress: number, announced: boolean, gave_up: boolean, ready: boolean}} Painter
 * @typedef {View & {players: Painter[], round: number, rounds: number, grid: Grid, grid_size: number,
 *   grid_level: string, squares: Dab[][] | null, review: Review | null}} PaintingView
 */

// From about 18 players, announcing junk pays under the default penalty.
const JUNK_MAY_PAY_ABOVE = 12;
const LEVELS = ["Beginner", "Easy", "Medium", "Hard", "Expert"];

export const LESSON = "acrylogic";

export function pitch() {
  return "Everyone gets the same logic grid. Finish it first, and get it right.";
}

export function howToPlay() {
  return [
    ...HOW_TO_PAINT,
    "Announce when your grid is full. You earn a point for each player who is still painting.",
    "The round ends when one player is left. Then the announced grids are checked, and errors cost points.",
    `${KEYS} Enter twice announces.`,
  ];
}

/** @param {Table<PaintingView>} table @returns {Field[]} */
export function fields(table) {
  const { view } = table;
  const suggestForfeit =
    view.players.length > JUNK_MAY_PAY_ABOVE && view.settings.penalty !== "forfeit";
  /** @type {Field[]} */
  const fresh = [
    {
      name: "grids",
      label: "Grids",
      options: [
        [null, "Five, about 15 minutes"],
        ["3x3:1", "One 3×3"],
        ["3x3:3", "Three 3×3"],
        ["3x3:2,4x4:1", "Two 3×3, one 4×4"],
        ["4x4:3", "Three 4×4"],
        ["3x3:4,4x4:6", "Four 3×3, six 4×4"],
        ["4x4:2,5x5:1", "Two 4×4, one 5×5"],
      ],
    },
    {
      name: "level",
      label: "Level",
      options: [
        [null, "Climbing"],
        ...LEVELS.map((level) => /** @type {[string, string]} */ ([level.toLowerCase(), level])),
      ],
    },
  ];
  return [
    {
      name: "magazine",
      label: "Magazine",
      options: [[null, "A fresh one"], ...magazineOptions(table)],
      resets: { grids: null, level: null },
    },
    ...(table.settings.magazine ? [] : fresh),
    {
      name: "penalty",
      label: "Errors cost",
      options: [
        ["per-error", "1 for each wrong square"],
        ["per-grid", "1 for a wrong grid"],
        ["forfeit", "The grid’s points, and 1"],
      ],
      note: suggestForfeit
        ? "With this many players, choose “The grid’s points, and 1”, or announcing junk may pay."
        : undefined,
    },
    {
      name: "round_limit_s",
      label: "Each grid",
      options: [
        [180, "3 minutes"],
        [300, "5 minutes"],
        [600, "10 minutes"],
        [1200, "20 minutes"],
        [0, "No limit"],
      ],
      advanced: true,
    },
    ...RACE_CLOCKS,
  ];
}

/** @param {Table<PaintingView>} table @returns {Play} */
export function play(table) {
  let easel = new Easel(table);

  const sent = (/** @type {string} */ type) =>
    table.pending(type).some(({ round }) => round === table.view.round);
  const send = (/** @type {string} */ type) => table.send({ type, round: table.view.round });
  const hasGivenUp = () => table.me?.gave_up || sent("give_up");
  const canPaint = () => {
    const { me, view } = table;
    return view.phase === "painting" && !!me && !me.announced && !hasGivenUp() && !sent("announce");
  };

  /** @returns {Pick<Scene, "stage" | "dock" | "menu" | "clock">} */
  function painting() {
    const { view, me } = table;
    const clock = view.ends_in_ms;
    if (!canPaint()) {
      let words = view.you ? "You are watching, and play the next game." : "Who will finish first?";
      if (me)
        words = hasGivenUp() ? "You gave up on this grid." : "Announced! Your grid is locked.";
      const busy = view.players.filter((one) => !one.announced && !one.gave_up && !one.left);
      return {
        clock,
        stage: drawGrid(view.grid, { squares: me && easel.squares }),
        dock: html`<div class="painter-dock">
          <h2 class="status">${words}</h2>
          <p class="status">${plural(busy.length, "player")} still painting.</p>
          ${cheerButtons(table)}
        </div>`,
      };
    }
    const { squares, pencil, selected, emptySquares } = easel;
    const giveUp = () =>
      askFirst(table, "Give up", "You get 0 for this grid, and play the next.", () =>
        send("give_up"),
      );
    return {
      clock,
      stage: drawGrid(view.grid, { squares, pencil, selected, select: (at) => easel.select(at) }),
      dock: html`<div class="painter-dock">
        ${palette(easel)}
        <button id="announce" class="button green" ?disabled=${emptySquares > 0} @click=${() => send("announce")}>
          ${emptySquares ? `${plural(emptySquares, "square")} to go` : "Announce!"}
        </button>
      </div>`,
      menu: html`<button class="button small" @click=${giveUp}>Give up this grid</button>`,
    };
  }

  /** @param {Review} review @returns {Pick<Scene, "stage" | "dock">} */
  function reviewing(review) {
    const { view, me } = table;
    const ready = me?.ready || sent("ready");
    const onward = view.round < view.rounds ? "Next grid" : "Final ranking";
    return {
      stage: verification(table, view.grid, review),
      dock: html`
        <p class="status">${reviewInWords(table, review)} ${closeCall(table, review)}</p>
        <div class="buttons wary">
          ${table.isHost ? html`<button class="button" @click=${() => send("next")}>${onward}</button>` : nothing}
          ${
            me
              ? html`<button class="button green" ?disabled=${ready} @click=${() => send("ready")}>
                  ${ready ? "Waiting for the others" : "Ready"}
                </button>`
              : nothing
          }
        </div>`,
    };
  }

  /** @param {Painter} player @returns {ReturnType<Scene["describe"]>} */
  function describe(player) {
    const { phase, grid_size } = table.view;
    if (phase === "review") return player.ready ? { doing: "ready", mood: "lit" } : {};
    if (player.announced) return { doing: "done!", mood: "lit" };
    if (player.gave_up) return { doing: "gave up", mood: "out" };
    return {
      doing: html`<progress aria-label="Squares painted" max=${grid_size ** 2} value=${player.progress}></progress>`,
    };
  }

  return {
    scene() {
      const { view } = table;
      const size = `${view.grid_size}×${view.grid_size}`;
      const title = html`Grid ${view.round} of ${view.rounds} <small>${size}, ${view.grid_level}</small>`;
      if (view.review) return { title, describe, ...reviewing(view.review) };
      if (view.phase === "painting") return { title, describe, ...painting() };
      const dock = html`<div class="painter-dock">
        <p class="status">Fill the grid first, and announce it.</p>
      </div>`;
      return { title, describe, stage: countdown(view.ends_in_ms, "Brushes ready…"), dock };
    },

    epilogue() {
      const { summary } = table.view;
      if (!summary?.magazine_id || table.site.isScreen) return nothing;
      return html`<section class="card">
        <h2>The magazine</h2>
        <p>These grids are no secret any more. Print them, or finish them at leisure.</p>
        <a class="button small" href="${table.site.base}/magazines/${summary.magazine_id}">Open the magazine</a>
      </section>`;
    },

    /** @param {PaintingView} before */
    changed(before) {
      const { view } = table;
      if (view.round !== easel.round) easel = new Easel(table);
      if (view.phase === "painting" && before.phase !== "painting") {
        say(`Grid ${view.round}: go! Use the arrow keys to move through it.`);
        sound("go");
      }
      for (const [index, player] of view.players.entries()) {
        if (!player.announced || before.players[index].announced) continue;
        say(`${table.who(player.id, "announce", "announces")}.`);
        sound("call");
      }
      if (view.review && !before.review) say(reviewInWords(table, view.review));
    },

    key(event) {
      if (!canPaint()) return false;
      const onBoard = /** @type {Element} */ (event.target).matches("body, main, .square");
      if (event.key !== "Enter") return easel.key(event);
      // Announcing is for good, and Enter is also how a screen reader presses a square.
      if (onBoard) document.getElementById("announce")?.focus();
      return onBoard || event.repeat;
    },
  };
}
