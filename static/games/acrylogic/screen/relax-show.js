// Relax Painting on the big screen: the host's grid, everyone's cursors, and the whole magazine.

import { avatar } from "../../../avatar.js";
import { t } from "../../../i18n.js";
import { markup, verbatim } from "../../../markup.js";
import { icon } from "../../../room/page/widgets.js";
import { minutes } from "../../../room/socket/timer.js";
import { pageCount, paged } from "../../../screen/paging.js";
import { sound } from "../../../screen/sounds.js";
import { timeline } from "../../../screen/timeline.js";
import { confetti } from "../../../screen/widgets.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { drawGrid } from "../grid.js";
import { easel, keyToMarks } from "./easel.js";

/**
 * @import { Room } from "../../../room/room.js"
 * @import { Show } from "../../../screen/shows.js"
 * @import { GridStatus, RelaxPaintingView } from "../../../wire.js"
 */

const CELEBRATION_MS = 5000;
const GRIDS_TO_A_PAGE = 12;
const MOST_FACES = 3;
const MOST_NAMED = 6;

/** @implements {Show} */
export class RelaxShow {
  #room;
  /** The grid that was last solved while this screen watched. @type {{round: number, at: number} | null} */
  #solved = null;

  /** @param {Room<RelaxPaintingView>} room */
  constructor(room) {
    this.#room = room;
  }

  scene() {
    const { view } = this.#room;
    const { level, solved } = view.grids[view.round - 1];
    const visitors = solved ? [] : paintersOf(view, view.round);
    const drawing = { squares: view.squares, errors: view.errors ?? [], pointed: view.hint?.where };
    const grid = drawGrid(view.grid, { ...drawing, visitors });
    const celebrated = this.#celebrated();
    return {
      title: html`${t("paint-grid-of", { round: view.round, rounds: view.grids.length })} <small>${t(`level-${level}`)}</small>`,
      clock: view.running_ms,
      body: html`${easel(html`<div class=${solved ? "flawless" : ""}>${grid}</div>`, {
        head: celebrated || solved ? praise(view, celebrated ?? view.round) : heading(view),
        list: html`${contents(view, true)}${team(view)}`,
        foot: keyToMarks(),
      })}${celebrated ? confetti() : nothing}`,
    };
  }

  /** @param {RelaxPaintingView} before */
  changed(before) {
    const { view, redraw } = this.#room;
    const index = view.grids.findIndex(({ solved }, at) => solved && !before.grids[at].solved);
    if (index >= 0) {
      this.#solved = { round: index + 1, at: performance.now() };
      sound("fanfare");
      redraw();
    } else if (view.grids[view.round - 1].progress > before.grids[view.round - 1].progress) {
      sound("dab");
    }
  }

  ending() {
    const { view } = this.#room;
    const solved = view.players[0]?.score ?? 0;
    return {
      headline: t("relax-ending", { n: solved }),
      body: html`<div class="relax-ending">${contents(view, false)}${team(view)}<p>${t("relax-show-saved")}</p>${solved ? confetti() : nothing}</div>`,
    };
  }

  #celebrated() {
    if (!this.#solved) return null;
    const { round, at } = this.#solved;
    return timeline(`solved ${at}`, at).hasReached(CELEBRATION_MS) ? null : round;
  }
}

/** @param {RelaxPaintingView} view @param {number} round */
function paintersOf({ players }, round) {
  return players.filter(
    ({ connected, left, cursor }) => connected && !left && cursor.round === round,
  );
}

/** @param {RelaxPaintingView} view */
function heading({ title, grids }) {
  const n = grids.filter(({ solved }) => solved).length;
  return html`<h2 class="magazine-title">${verbatim(title)}</h2><p>${t("relax-show-progress", { n, of: grids.length })}</p>`;
}

/** @param {RelaxPaintingView} view @param {number} round a solved grid */
function praise({ grids, round: open, took_ms, helped }, round) {
  const words = grids.every(({ solved }) => solved) ? t("relax-all-solved") : t("relax-beautiful");
  const detail =
    round === open
      ? markup("relax-solved", { clock: verbatim(minutes(took_ms / 1000)), helped })
      : t("relax-show-solved", { round });
  return html`<div class="paint-banner green" data-glide="solved ${round}">
    ${icon("check")}<div><h2>${words}</h2><p>${detail}</p></div>
  </div>`;
}

/** A card for each grid, which fills with paint as the grid does.
 * @param {RelaxPaintingView} view @param {boolean} isInPlay */
function contents(view, isInPlay) {
  /** @param {GridStatus} grid */
  const card = (grid) => {
    const round = view.grids.indexOf(grid) + 1;
    const faces = isInPlay ? paintersOf(view, round).slice(0, MOST_FACES) : [];
    const filled = grid.progress / grid.size ** 2;
    return html`<li class="${grid.solved ? "green" : ""} ${isInPlay && round === view.round ? "open" : ""}" .style=${`--filled: ${filled}`}>
      <b translate="no">${round}</b>${grid.solved ? icon("check") : nothing}<span>${faces.map(avatar)}</span>
    </li>`;
  };
  const { items, size, dots } = isInPlay
    ? openPage(view)
    : paged("magazine", view.grids, GRIDS_TO_A_PAGE);
  const rows = Math.ceil(size / 4);
  const shape = `--rows: ${rows}; --columns: ${Math.ceil(size / rows)}`;
  return html`<div class="magazine-contents"><ol .style=${shape}>${items.map(card)}</ol>${dots}</div>`;
}

/** The page of the contents that has the grid on show. @param {RelaxPaintingView} view */
function openPage({ grids, round }) {
  const pages = pageCount(grids.length, GRIDS_TO_A_PAGE);
  const size = Math.ceil(grids.length / pages);
  const first = round - 1 - ((round - 1) % size);
  return { items: grids.slice(first, first + size), size, dots: nothing };
}

/** Whose cursor is whose. @param {RelaxPaintingView} view */
function team({ players }) {
  const { items } = paged(
    "team",
    players.filter(({ left }) => !left),
    MOST_NAMED,
  );
  return html`<ul class="paint-team ${items.length <= MOST_FACES ? "few" : ""}">
    ${items.map((player) => html`<li class=${player.connected ? "" : "out"}>${avatar(player)}${verbatim(player.name)}</li>`)}
  </ul>`;
}
