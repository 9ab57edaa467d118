// Copying grids from paper. The server says after each mark how many solutions there are.

import { html, nothing, render } from "../../vendor/lit-html.js";
import { dab, drawGrid, sameBorder } from "./grid.js";
import { borders, colors, letter, mix, numbers, pairsOf } from "./paints.js";

/**
 * @import { Border, Grid, Mark, Square } from "./paints.js"
 * @typedef {{id: string | null, title: string, grids: Grid[]}} Draft
 * @typedef {{solutions?: number, level?: string, squares?: Square[], marks?: Mark[], message?: string}} Diagnosis
 */

const MAX_GRIDS = 200;
const UNREACHABLE = "The server cannot be reached. Your work is kept here.";

const root = /** @type {HTMLElement} */ (document.getElementById("editor"));
const { base, draft: stored = "" } = root.dataset;
// Unsaved work outlives a reload, but not a change to the magazine that it started from.
const [startedFrom, unsaved] = JSON.parse(localStorage.getItem(location.pathname) ?? "[]");

/** @type {Draft} */
const draft = startedFrom === stored ? unsaved : JSON.parse(stored);
if (!draft.grids.length) draft.grids.push({ size: 4, marks: [] });
let [page, at] = [0, 0];
/** @type {Diagnosis | null} */
let diagnosis = null;
let [checking, saving, problem] = [false, false, ""];

const grid = () => draft.grids[page];
const border = () => borders(grid().size)[at];
const markAt = (/** @type {Border} */ between) =>
  grid().marks.find((mark) => sameBorder(mark.between, between));

/** @param {number} size @returns {(number | string)[][]} the sums, and the mixes */
function values(size) {
  const sums = pairsOf(numbers(size)).map(([a, b]) => a + b);
  const mixes = pairsOf(colors(size)).map(([a, b]) => mix(a, b));
  return [[...new Set(sums)], [...new Set([...colors(size), ...mixes])]];
}

/** @param {string} path @param {unknown} body */
function post(path, body) {
  const headers = { "Content-Type": "application/json", Accept: "application/json" };
  return fetch(`${base}/magazines/${path}`, {
    method: "POST",
    headers,
    body: JSON.stringify(body),
  });
}

/** One request at a time, until the answer is about the grid as it now is. */
async function check() {
  if (checking) return;
  checking = true;
  let asked;
  while (asked !== JSON.stringify(grid())) {
    asked = JSON.stringify(grid());
    diagnosis = await post("diagnose", grid())
      .then((response) => response.json())
      .catch(() => ({ message: UNREACHABLE }));
  }
  checking = false;
  draw();
}

function changed() {
  localStorage.setItem(location.pathname, JSON.stringify([stored, draft]));
  problem = "";
  check();
  draw();
}

/** @param {Omit<Mark, "between"> | null} mark @param {number} step where the selection goes next */
function put(mark, step) {
  const between = border();
  grid().marks = grid().marks.filter((other) => !sameBorder(other.between, between));
  if (mark) grid().marks.push({ ...mark, between });
  select(at + step);
  changed();
}

function toggleCross() {
  const mark = markAt(border());
  if (mark) put({ value: mark.value, crossed: !mark.crossed }, 0);
}

/** @param {number} index */
function select(index) {
  const count = borders(grid().size).length;
  at = (index + count) % count;
  draw();
}

/** @param {number} index */
function turnTo(index) {
  [page, at, diagnosis] = [index, 0, null];
  changed();
}

async function save() {
  saving = true;
  draw();
  const response = await post("save", draft).catch(() => null);
  if (response?.ok) {
    localStorage.removeItem(location.pathname);
    location.assign(response.url);
    return;
  }
  const refusal = await response?.json().catch(() => null);
  problem = refusal?.message.replace(/ \(line \d+\)/, "") ?? UNREACHABLE;
  saving = false;
  draw();
}

function verdict() {
  if (!grid().marks.length)
    return "Choose a mark for the ringed border, or skip it. Any border can be tapped.";
  if (diagnosis?.solutions === 1)
    return html`<span class="gain">One solution. Level: ${diagnosis.level}.</span>`;
  if (diagnosis?.solutions === 2)
    return "Several solutions so far. Two of them differ in the outlined squares.";
  if (diagnosis?.solutions === 0)
    return html`<span class="loss">No solution. The ringed marks cannot all be true.</span>`;
  return diagnosis?.message ?? "Checking…";
}

/** @param {Border} between @param {unknown} drawn */
function borderButton(between, drawn) {
  const index = borders(grid().size).findIndex((other) => sameBorder(other, between));
  const mark = markAt(between);
  const [first, second] = between.map(([row, column]) => `row ${row + 1}, column ${column + 1}`);
  const label = `Between ${first} and ${second}: ${mark?.crossed ? "not " : ""}${mark?.value ?? "no mark"}`;
  return html`<button class="border" aria-pressed=${index === at} tabindex="-1"
    @click=${() => select(index)}><span class="unseen">${label}</span>${drawn}</button>`;
}

function draw() {
  const { size, marks } = grid();
  /** @param {number} other */
  const resize = (other) => {
    if (other === size || (marks.length && !confirm("Changing the size clears this grid’s marks.")))
      return;
    draft.grids[page] = { size: other, marks: [] };
    turnTo(page);
  };
  const remove = () => {
    if (marks.length && !confirm(`Remove grid ${page + 1}?`)) return;
    draft.grids.splice(page, 1);
    turnTo(Math.max(0, page - 1));
  };
  /** @param {Event} event */
  const retitle = (event) => {
    draft.title = /** @type {HTMLInputElement} */ (event.target).value;
    localStorage.setItem(location.pathname, JSON.stringify([stored, draft]));
  };
  const lit = diagnosis?.marks?.map(({ between }) => between);
  render(
    html`
      <div class="stack">
        ${drawGrid(grid(), { pointed: marks.length ? diagnosis?.squares : [], lit, border: borderButton })}
      </div>
      <div class="stack">
        <div>
          ${values(size).map(
            (row) =>
              html`<div class="mark-keys">${row.map(
                (value) =>
                  html`<button @click=${() => put({ value, crossed: !!markAt(border())?.crossed }, 1)}><span class="unseen">Mark ${value}</span>${dab(value)}</button>`,
              )}</div>`,
          )}
        </div>
        <div class="buttons">
          <button class="button small" @click=${() => select(at - 1)}>Back</button>
          <button class="button small" @click=${() => put(null, 1)}>No mark</button>
          <button class="button small" ?disabled=${!markAt(border())} @click=${toggleCross}>Cross out</button>
        </div>
        <p class="verdict" role="status">${verdict()}</p>
        <div class="tabs quiet" role="group" aria-label="Size">
          ${[3, 4, 5].map((one) => html`<button aria-pressed=${one === size} @click=${() => resize(one)}>${one}×${one}</button>`)}
        </div>
        <div class="tabs quiet" role="group" aria-label="Grids">
          ${draft.grids.map((_, index) => html`<button aria-pressed=${index === page} @click=${() => turnTo(index)}>Grid ${index + 1}</button>`)}
          ${draft.grids.length < MAX_GRIDS ? html`<button @click=${() => turnTo(draft.grids.push({ size, marks: [] }) - 1)}>Add a grid</button>` : nothing}
          ${draft.grids.length > 1 ? html`<button @click=${remove}>Remove this one</button>` : nothing}
        </div>
        <label class="stack">Title <input dir="auto" placeholder="Untitled" .value=${draft.title} @input=${retitle}></label>
        ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
        <button class="button red" ?disabled=${saving} @click=${save}>Save the magazine</button>
        <small>Keys: a digit or a color’s first letter (K for black) marks, - skips, X crosses out, arrows move.</small>
      </div>`,
    root,
  );
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || /** @type {Element} */ (event.target).matches("input"))
    return;
  const key = event.key.toLowerCase();
  const value = values(grid().size)
    .flat()
    .find((one) => (typeof one === "number" ? String(one) : letter(one)[0].toLowerCase()) === key);
  if (value !== undefined) put({ value, crossed: false }, 1);
  else if (key === "-") put(null, 1);
  else if (key === "backspace" || key === "delete") put(null, 0);
  else if (key === "x") toggleCross();
  else if (key === "arrowleft" || key === "arrowright") select(at + (key === "arrowleft" ? -1 : 1));
  else return;
  event.preventDefault();
});

// The Back button may bring the page back as it was left, in the middle of saving.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

check();
draw();
