// Copying grids from paper. The server says after each mark how many solutions there are.

import { t } from "../../i18n.js";
import { focusOn, keepingFocus } from "../../keep-focus.js";
import { playerStore } from "../../player-store.js";
import { icon } from "../../room/page/widgets.js";
import { html, nothing, render } from "../../vendor/lit-html.js";
import { Cursor } from "./editor/cursor.js";
import { Draft } from "./editor/draft.js";
import { markValues, press } from "./editor/keys.js";
import { Checker, requestSave } from "./editor/requests.js";
import { borderInWords, valueInWords, verdictBox } from "./editor/verdict.js";
import { drawGrid, drawMark } from "./grid.js";
import { sameBorder } from "./paints.js";

/**
 * @import { MarkView } from "../../wire.js"
 * @import { Magazine } from "./editor/draft.js"
 * @import { Border } from "./paints.js"
 */

const MAX_GRIDS = 200;
/** Why the work can be saved only as a new magazine, by the server's reason.
 * @type {Record<string, string>} */
const OBSTACLES = {
  "unknown-magazine": t("editor-not-yours"),
  "not-owner": t("editor-not-yours"),
  "magazine-changed": t("editor-changed-elsewhere"),
  unauthenticated: t("editor-signed-out"),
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
  focusOn(root.querySelector(".saving button")); // The editor was inert, which dropped the focus.
}

function discard() {
  if (!confirm(t("editor-ask-discard"))) return;
  cursor.draft.forget();
  if ("missing" in root.dataset) location.assign(`${base}/magazines`);
  else location.reload();
}

/** @param {number} size */
function resize(size) {
  const { grid } = cursor;
  if (size === grid.size) return;
  if (!grid.marks.length || confirm(t("editor-ask-resize"))) cursor.resize(size);
}

function removeGrid() {
  if (!cursor.grid.marks.length || confirm(t("editor-ask-remove", { number: cursor.page + 1 })))
    cursor.removeGrid();
}

/** @param {Event} event */
function retitle(event) {
  cursor.draft.retitle(/** @type {HTMLInputElement} */ (event.target).value);
  draw();
}

/** @param {Border} between @param {unknown} drawn */
function borderButton(between, drawn) {
  const index = cursor.borders.findIndex((other) => sameBorder(other, between));
  const isSelected = index === cursor.at;
  return html`<button class="border" data-instant aria-pressed=${isSelected} tabindex=${isSelected ? 0 : -1}
    @click=${doing(() => cursor.select(index))}><span class="unseen">${borderInWords(between, cursor.markOn(between))}</span>${drawn}</button>`;
}

function selectedBorder() {
  return root.querySelector(".border[aria-pressed=true]");
}

function markControls() {
  const { draft, crossesNext } = cursor;
  /** @param {MarkView["value"]} value */
  const markButton = (value) =>
    html`<button @click=${doing(() => cursor.enter(value, crossesNext || !!cursor.mark?.crossed))}><span class="unseen">${t("editor-mark", { value: valueInWords(value) })}</span>${drawMark(value)}</button>`;
  return html`
    <div>${markValues(cursor.grid.size).map((row) => html`<div class="mark-keys" data-instant>${row.map(markButton)}</div>`)}</div>
    <div class="buttons edits">
      <button class="button small" data-instant @click=${doing(() => cursor.select(cursor.at - 1))}>${t("editor-back")}</button>
      <button class="button small" data-instant @click=${doing(() => cursor.clear(1))}>${t("editor-no-mark")}</button>
      <button class="button small" aria-pressed=${crossesNext} @click=${doing(() => cursor.toggleCross())}>${t("editor-cross-out")}</button>
      <button class="button small" data-instant aria-label=${t("editor-undo")} title=${t("editor-undo")} ?disabled=${!draft.undoable.length} @click=${doing(() => cursor.undo())}>${icon("undo")}</button>
      <button class="button small" data-instant aria-label=${t("editor-redo")} title=${t("editor-redo")} ?disabled=${!draft.redoable.length} @click=${doing(() => cursor.redo())}>${icon("redo")}</button>
    </div>`;
}

function gridControls() {
  const { grids } = cursor.draft;
  return html`
    <div class="tabs quiet" role="group" aria-label=${t("editor-size")}>
      ${[3, 4, 5].map((size) => html`<button aria-pressed=${size === cursor.grid.size} @click=${doing(() => resize(size))}>${size}×${size}</button>`)}
    </div>
    <div class="tabs quiet" role="group" aria-label=${t("editor-grids")}>
      ${grids.map((_, page) => html`<button aria-pressed=${page === cursor.page} @click=${doing(() => cursor.goTo({ page, at: 0 }))}>${t("editor-grid", { number: page + 1 })}</button>`)}
      ${grids.length < MAX_GRIDS ? html`<button @click=${doing(() => cursor.addGrid())}>${t("editor-add-grid")}</button>` : nothing}
      ${grids.length > 1 ? html`<button @click=${doing(removeGrid)}>${t("editor-remove-grid")}</button>` : nothing}
    </div>`;
}

function saveControls() {
  const { draft } = cursor;
  // Signing in means leaving this page, so it is offered only if the draft will wait.
  const maySignIn = obstacle === "unauthenticated" && !draft.isAtRisk;
  const warnings = [
    problem,
    maySignIn ? t("editor-signed-out-draft-waits") : OBSTACLES[obstacle],
    draft.isAtRisk && t("editor-draft-not-kept"),
  ].filter(Boolean);
  return html`
    <label class="stack">${t("editor-title")} <input dir="auto" placeholder=${t("editor-untitled")} .value=${draft.title} @input=${retitle}></label>
    ${warnings.map((warning) => html`<p class="problem" role="alert">${warning}</p>`)}
    <div class="buttons saving">
      <button class="button red" ?disabled=${isSaving} @click=${save}>${isSaving ? t("editor-saving") : obstacle ? t("editor-save-as-new") : t("editor-save")}</button>
      ${maySignIn ? html`<a class="button small" href="${base}/sign-in">${t("editor-sign-in")}</a>` : nothing}
      ${draft.hasChanges || obstacle ? html`<button class="button small" @click=${discard}>${t("editor-discard")}</button>` : nothing}
    </div>`;
}

function draw() {
  keepingFocus(drawEditor, selectedBorder);
}

function drawEditor() {
  const { grid } = cursor;
  const diagnosis = grid.marks.length ? checker.diagnosis : null;
  const lit = diagnosis?.marks?.map(({ between }) => between);
  // eslint-disable-next-line no-restricted-properties -- Without it, a late edit stays in the draft.
  root.inert = isSaving;
  render(
    html`
      <div class="stack">
        ${note ? html`<p role="status">${note}</p>` : nothing}
        ${drawGrid(grid, { pointed: diagnosis?.squares, lit, border: borderButton })}
      </div>
      <div class="stack">
        ${markControls()}
        ${verdictBox(grid, diagnosis)}
        ${gridControls()}
        ${saveControls()}
        <small>${t("editor-keys")}</small>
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
  focusOn(selectedBorder());
}

/** @param {StorageEvent} event */
function changedInAnotherTab({ key }) {
  if (key !== null && key !== playerStore.storedAs(location.pathname)) return;
  const draft = Draft.find(location.pathname);
  if (draft) {
    cursor.draft = draft;
    cursor.goTo(cursor);
    refresh();
  } else if (!isSaving) {
    history.replaceState({ note: key && t("editor-other-tab") }, "");
    location.reload();
  }
}

/** @param {BeforeUnloadEvent} event */
function askBeforeLosingWork(event) {
  if (!cursor.draft.isAtRisk) return;
  event.preventDefault();
  event.returnValue = true; // Chromium before 119 asks only if this is set.
}

if (!("missing" in root.dataset) || cursor.draft.hasChanges) {
  document.getElementById("missing")?.remove();
  history.replaceState(null, "");
  addEventListener("keydown", keyPressed);
  addEventListener("storage", changedInAnotherTab);
  addEventListener("beforeunload", askBeforeLosingWork);
  // The Back button may bring the page back as it was left, in the middle of saving.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  checker.check();
  draw();
}
