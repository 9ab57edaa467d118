// The race for the title: the leaders' points, night by night, each line ending in a name.

import { avatar } from "../../avatar.js";
import { t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { headline } from "../../screen/widgets.js";
import { html, svg } from "../../vendor/lit-html.js";

/**
 * Positions are percentages, from the top left.
 * @typedef {import("../season.js").Face & {points: number, line: number[][], label_y: number}} Runner
 * @typedef {{runners: Runner[], ticks: [x: number, night: number][]}} Race
 */

/** The lines' box is this many times as wide as it is high, which club-race.css leaves room for. */
const STRETCH = 1.4;
const FINISH = 100 * STRETCH;
const NAMES_AT = FINISH + 10;

/** @param {Race} race with at least two runners, best first */
export function race({ runners, ticks }) {
  const [leader, second] = runners;
  const lead = leader.points - second.points;
  const words = lead
    ? markup("club-screen-lead", { name: verbatim(leader.name), n: lead })
    : t("club-screen-level");
  const rules = ticks.map(([x]) => `M${x * STRETCH} 0V100`).join("");
  return html`<div class="finale">
    ${headline(words, lead ? [leader] : [])}
    <figure class="race-chart" dir="ltr">
      <svg viewBox="0 0 ${NAMES_AT} 100" aria-hidden="true">
        <path class="rules" d="M0 100H${FINISH}${rules}"></path>${runners.map(line).reverse()}
      </svg>
      <ol>${runners.map(name)}</ol>
      <figcaption>${t("club-screen-race-caption", { n: leader.line.length - 1 })}</figcaption>
    </figure>
  </div>`;
}

/** @param {Runner} runner */
function line({ color, line: places, label_y }) {
  const points = places.map(([x, y]) => `${x * STRETCH},${y}`).join(" ");
  const [, end] = places[places.length - 1];
  return svg`<g class=${color}>
    <path class="tie" d="M${FINISH} ${end}L${NAMES_AT} ${label_y}"></path>
    <polyline class="edge" points=${points} pathLength="1"></polyline>
    <polyline points=${points} pathLength="1"></polyline>
    <circle cx=${FINISH} cy=${end} r="2"></circle>
  </g>`;
}

/** @param {Runner} runner */
function name(runner) {
  return html`<li .style=${`top: ${runner.label_y}%`}>
    ${avatar(runner)}${verbatim(runner.name)}<span class="figure" translate="no">${runner.points}</span>
  </li>`;
}
