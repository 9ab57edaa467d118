// After a round: one grid up close, and the reasoning that solves it, a step at a time.

import { language, t } from "../../i18n.js";
import { notify } from "../../room/page/notices.js";
import { titledDialog } from "../../room/page/widgets.js";
import { html } from "../../vendor/lit-html.js";
import { drawGrid } from "./grid.js";
import { Stepper } from "./stepper.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { GridView, SpeedPaintingView, SquareView, Step, VerdictView } from "../../wire.js"
 */

/** @param {Room<SpeedPaintingView>} room @param {GridView} grid @param {VerdictView} verdict */
export function openVerdict(room, grid, { player, squares, errors, broken }) {
  const words = errors.length
    ? t("speed-verdict-wrong", { n: broken.length })
    : t("speed-verdict-right");
  const body = html`<section class="walk">${drawGrid(grid, { squares, errors, lit: broken })}<p class="status">${words}</p></section>`;
  room.setDialog(() => titledDialog(room, room.name(player), body));
}

/** @param {Room<SpeedPaintingView>} room @param {GridView} grid */
export async function openReasoning(room, grid) {
  const { round } = room.view;
  const address = `${room.site.base}/rooms/${room.view.code}/reasoning?language=${language()}`;
  const response = await fetch(address, {
    headers: { Accept: "application/json" },
  }).catch(() => null);
  if (!response?.ok) return notify(t("speed-reasoning-failed"));
  /** @type {{steps: Step[]}} */
  const { steps } = await response.json();
  if (room.view.phase !== "review" || room.view.round !== round) return;
  const stepper = new Stepper(steps, room.redraw);
  room.setDialog(() => {
    const squares = paintedBy(grid.size, steps.slice(0, stepper.index + 1));
    return titledDialog(
      room,
      t("speed-reasoning"),
      html`<section class="walk">
        ${drawGrid(grid, { squares, ...stepper.drawing(grid.size) })}
        ${stepper.sentence()}
        <div class="buttons stepper">${stepper.controls()}</div>
      </section>`,
    );
  });
}

/** @param {number} size @param {Step[]} steps */
function paintedBy(size, steps) {
  /** @type {SquareView[][]} */
  const squares = Array.from({ length: size }, () =>
    Array(size).fill({ number: null, color: null }),
  );
  for (const [[row, column], number, color] of steps.flatMap(({ settles }) => settles)) {
    const old = squares[row][column];
    squares[row][column] = { number: number ?? old.number, color: color ?? old.color };
  }
  return squares;
}
