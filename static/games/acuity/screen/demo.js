// The lobby's pictures of how each variation is played, on a board of two tiles.

import { number, t } from "../../../i18n.js";
import { minutes } from "../../../room/socket/timer.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { drawBoard, drawTile } from "../board.js";
import { afterTurn, read } from "../places.js";

/**
 * @import { Step } from "../../../screen/shows.js"
 * @import { AcuitySettings, MatchView } from "../../../wire.js"
 */

const BOARD = [
  { row: 0, column: 0, tile: "BRYR" },
  { row: 0, column: 1, tile: "BYRY" },
];
/** @type {MatchView} */
const NATURAL = { row: 0, column: 1, turn: null };
/** @type {MatchView} */
const TURNING = { ...NATURAL, turn: { row: 0, column: 1, direction: "clockwise" } };
/** The board has no green. */
const UNMATCHED = "GRGB";
const TEAM_SECONDS = 300;

/** @param {AcuitySettings} settings @returns {Step[]} */
export function demo({ variation, show_s, challenge_s, tile_s }) {
  const find = { picture: matching(NATURAL), caption: t("acuity-demo-find") };
  const turn = { picture: matching(TURNING), caption: t("acuity-demo-turn") };
  const call = {
    picture: matching(NATURAL, number(show_s), "red"),
    caption: t("acuity-demo-call", { show: show_s }),
  };
  const challenge = {
    picture: picture(UNMATCHED, drawBoard(BOARD, {}), number(challenge_s), "purple"),
    caption: t("acuity-demo-challenge", { n: challenge_s }),
  };
  const aside = {
    picture: picture(UNMATCHED, drawBoard(BOARD, {})),
    caption: t("acuity-demo-aside"),
  };
  const grown = [...BOARD, { row: 0, column: 2, tile: UNMATCHED }];
  return {
    standard: [find, turn, call, challenge],
    points: [
      { picture: matching(NATURAL, "+2"), caption: t("acuity-demo-two-points") },
      { picture: matching(TURNING, "+1"), caption: t("acuity-demo-one-point") },
      call,
      challenge,
    ],
    sprint: [
      find,
      turn,
      {
        picture: matching(NATURAL, number(tile_s), "red"),
        caption: t("sprint-demo-show", { n: tile_s }),
      },
      { picture: matching(NATURAL, "+8", "green"), caption: t("sprint-demo-score") },
    ],
    race: [
      { ...find, caption: t("acuity-demo-hand") },
      turn,
      { ...challenge, caption: t("acuity-demo-declare") },
    ],
    cooperative: [
      find,
      turn,
      aside,
      {
        picture: matching(NATURAL, minutes(TEAM_SECONDS), "blue"),
        caption: t("acuity-demo-together"),
      },
    ],
    solitaire: [find, turn, aside],
    "advanced-solitaire": [
      find,
      turn,
      {
        picture: picture(UNMATCHED, drawBoard(grown, { match: { row: 0, column: 4, turn: null } })),
        caption: t("acuity-demo-lay"),
      },
    ],
  }[variation];
}

/** The tile is read off the board, so the picture cannot be untrue.
 * @param {MatchView} match @param {string} [figure] @param {string} [color] */
function matching(match, figure, color) {
  const board = drawBoard(BOARD, { match, as: "found", focus: [match] });
  return picture(read(afterTurn(BOARD, match.turn), match), board, figure, color);
}

/** @param {string} tile @param {unknown} board @param {string} [figure] @param {string} color */
function picture(tile, board, figure, color = "yellow") {
  return html`<div class="acuity-demo">
    <div>${drawTile(tile)}</div>
    ${figure ? html`<span class="blob ${color}" translate="no">${figure}</span>` : nothing}
    <div class="tabletop">${board}</div>
  </div>`;
}
