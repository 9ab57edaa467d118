// Copying grids from paper. The server says after each mark how many solutions there are.

import { icon } from "../../room/widgets.js";
import { html, nothing, render } from "../../vendor/lit-html.js";
import { Cursor } from "./editor/cursor.js";
import { Draft } from "./editor/draft.js";
import { KEYS, markValues, press } from "./editor/keys.js";
import { Checker, requestSave } from "./editor/requests.js";
import { drawGrid, drawMark } from "./grid.js";
import { sameBorder } from "./paints.js";

/**
 * @import { MarkView } from "../../wire.js"
 * @import { Magazine } from "./editor/draft.js"
 * @import { Border } from "./paints.js"
 */

const MAX_GRIDS = 200;
const NOT_YOURS =
  "This magazine has been deleted, or is not yours to change any more. You can keep your grids by saving them as a new one.";
/** Why the work can be saved only as a new magazine, by the server's reason.
 * @type {Record<string, string>} */
const OBSTACLES = {
  "unknown-magazine": NOT_YOURS,
  "not-owner": NOT_YOURS,
  "magazine-changed":
    "This magazine was changed somewhere else after you began. Save your grids as a new one to keep both, or discard your draft to see the other.",
  unauthenticated:
    "You have been signed out. Your draft will wait on the Magazines page while you sign in, or you can save it as a guest.",
};

const root = /** @type {HTMLElement} */ (document.getElementById("editor"));
const { base = "", draft: served = "" } = root.dataset;
const wasSignedIn = "signedIn" in root.dataset;
/** @type {Magazine} */
const saved = JSON.parse(served);

const cursor = new Cursor(Draft.open(location.pathname, saved));
const checker = new Checker(base, () => cursor.grid, draw);
let obstacle = obstacleOnOpening();
let [isSaving, problem] = [false, ""];
let note = history.state?.note ?? "";

function obstacleOnOpening() {
  const { draft } = cursor;
  if (saved.id) return draft.beganWith(saved) ? "" : "magazine-changed";
  if (!draft.origin.id || !draft.hasChanges) return "";
  return wasSignedIn || "missing" in root.dataset ? "not-owner" : "unauthenticated";
}

function refresh() {
  [problem, note] = ["", ""];
  checker.check();
  draw();
}

/** @param {() => void} action */
const doing = (action) => () => {
  action();
  refresh();
};

async function save() {
  const { title, grids, origin } = cursor.draft;
  const sent = JSON.stringify({ title, grids });
  const target = obstacle
    ? { id: null }
    : { id: saved.id, started_from: saved.id ? origin : null, was_signed_in: wasSignedIn };
  [isSaving, problem] = [true, ""];
  draw();
  const answer = await requestSave(base, { ...target, title, grids });
  if ("url" in answer) {
    // Another tab may have gone on with the draft meanwhile, and that work is not saved yet.
    const { draft } = cursor;
    if (sent === JSON.stringify({ title: draft.title, grids: draft.grids })) draft.forget();
    location.assign(answer.url);
    return;
  }
  if (answer.reason in OBSTACLES) obstacle = answer.reason;
  else problem = answer.message;
  isSaving = false;
  draw();
}

function discard() {
  if (!confirm("Discard this draft? Everything that you have not saved will be lost.")) return;
  cursor.draft.forget();
  if ("missing" in root.dataset) location.assign(`${base}/magazines`);
  else location.reload();
}

/** @param {number} size */
function resize(size) {
  const { grid } = cursor;
  if (size === grid.size) return;
  if (!grid.marks.length || confirm("Changing the size clears this grid’s marks."))
    cursor.resize(size);
}

function removeGrid() {
  if (!cursor.grid.marks.length || confirm(`Remove grid ${cursor.page + 1}?`)) cursor.removeGrid();
}

/** @param {Event} event */
function retitle(event) {
  cursor.draft.retitle(/** @type {HTMLInputElement} */ (event.target).value);
  draw();
}

function verdict() {
  const { diagnosis } = checker;
  if (!cursor.grid.marks.length)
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
  const index = cursor.borders.findIndex((other) => sameBorder(other, between));
  const mark = cursor.markOn(between);
  const [first, second] = between.map(([row, column]) => `row ${row + 1}, column ${column + 1}`);
  const label = `Between ${first} and ${second}: ${mark?.crossed ? "not " : ""}${mark?.value ?? "no mark"}`;
  return html`<button class="border" data-instant aria-pressed=${index === cursor.at} tabindex="-1"
    @click=${doing(() => cursor.select(index))}><span class="unseen">${label}</span>${drawn}</button>`;
}

function markControls() {
  const { draft, crossesNext } = cursor;
  /** @param {MarkView["value"]} value */
  const markButton = (value) =>
    html`<button @click=${doing(() => cursor.enter(value, crossesNext || !!cursor.mark?.crossed))}><span class="unseen">Mark ${value}</span>${drawMark(value)}</button>`;
  return html`
    <div>${markValues(cursor.grid.size).map((row) => html`<div class="mark-keys" data-instant>${row.map(markButton)}</div>`)}</div>
    <div class="buttons edits">
      <button class="button small" data-instant @click=${doing(() => cursor.select(cursor.at - 1))}>Back</button>
      <button class="button small" data-instant @click=${doing(() => cursor.clear(1))}>No mark</button>
      <button class="button small" aria-pressed=${crossesNext} @click=${doing(() => cursor.toggleCross())}>Cross out</button>
      <button class="button small" data-instant aria-label="Undo" title="Undo" ?disabled=${!draft.undoable.length} @click=${doing(() => cursor.undo())}>${icon("undo")}</button>
      <button class="button small" data-instant aria-label="Redo" title="Redo" ?disabled=${!draft.redoable.length} @click=${doing(() => cursor.redo())}>${icon("redo")}</button>
    </div>`;
}

function gridControls() {
  const { grids } = cursor.draft;
  return html`
    <div class="tabs quiet" role="group" aria-label="Size">
      ${[3, 4, 5].map((size) => html`<button aria-pressed=${size === cursor.grid.size} @click=${doing(() => resize(size))}>${size}×${size}</button>`)}
    </div>
    <div class="tabs quiet" role="group" aria-label="Grids">
      ${grids.map((_, page) => html`<button aria-pressed=${page === cursor.page} @click=${doing(() => cursor.goTo({ page, at: 0 }))}>Grid ${page + 1}</button>`)}
      ${grids.length < MAX_GRIDS ? html`<button @click=${doing(() => cursor.addGrid())}>Add a grid</button>` : nothing}
      ${grids.length > 1 ? html`<button @click=${doing(removeGrid)}>Remove this one</button>` : nothing}
    </div>`;
}

function saveControls() {
  const { draft } = cursor;
  const warnings = [
    problem,
    OBSTACLES[obstacle],
    !draft.isKept && "This browser has no room to keep your draft, so save it before you leave.",
  ].filter(Boolean);
  return html`
    <label class="stack">Title <input dir="auto" placeholder="Untitled" .value=${draft.title} @input=${retitle}></label>
    ${warnings.map((warning) => html`<p class="problem" role="alert">${warning}</p>`)}
    <div class="buttons saving">
      <button class="button red" ?disabled=${isSaving} @click=${save}>${isSaving ? "Saving…" : obstacle ? "Save as a new magazine" : "Save the magazine"}</button>
      ${obstacle === "unauthenticated" ? html`<a class="button small" href="${base}/sign-in">Sign in</a>` : nothing}
      ${draft.hasChanges || obstacle ? html`<button class="button small" @click=${discard}>Discard draft</button>` : nothing}
    </div>`;
}

function draw() {
  const { grid } = cursor;
  const diagnosis = grid.marks.length ? checker.diagnosis : null;
  const lit = diagnosis?.marks?.map(({ between }) => between);
  root.inert = isSaving;
  render(
    html`
      <div class="stack">
        ${note ? html`<p role="status">${note}</p>` : nothing}
        ${drawGrid(grid, { pointed: diagnosis?.squares, lit, border: borderButton })}
      </div>
      <div class="stack">
        ${markControls()}
        <p class="verdict" role="status">${verdict()}</p>
        ${gridControls()}
        ${saveControls()}
        <small>${KEYS}</small>
      </div>`,
    root,
  );
}

/** @param {KeyboardEvent} event */
function keyPressed(event) {
  const isForUs = !event.altKey && !(/** @type {Element} */ (event.target).matches("input"));
  if (isSaving || !isForUs || !press(cursor, event)) return;
  event.preventDefault();
  refresh();
  // Otherwise a space between two marks would press whichever button was used last.
  const selected = /** @type {HTMLElement} */ (root.querySelector(".border[aria-pressed=true]"));
  selected.focus({ preventScroll: true });
}

/** @param {StorageEvent} event */
function changedInAnotherTab({ key }) {
  if (key !== null && key !== location.pathname) return;
  const draft = Draft.find(location.pathname);
  if (draft) {
    cursor.draft = draft;
    cursor.goTo(cursor);
    refresh();
  } else if (!isSaving) {
    history.replaceState({ note: key && "This draft was saved or discarded in another tab." }, "");
    location.reload();
  }
}

if (!("missing" in root.dataset) || cursor.draft.hasChanges) {
  document.getElementById("missing")?.remove();
  history.replaceState(null, "");
  addEventListener("keydown", keyPressed);
  addEventListener("storage", changedInAnotherTab);
  // The Back button may bring the page back as it was left, in the middle of saving.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  checker.check();
  draw();
}
