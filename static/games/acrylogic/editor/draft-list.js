// The library's links to unsaved drafts, which are the only way back to one whose magazine is gone.

import { t } from "../../../i18n.js";
import { verbatim } from "../../../markup.js";
import { playerStore } from "../../../player-store.js";
import { html, nothing, render } from "../../../vendor/lit-html.js";
import { Draft } from "./draft.js";

const root = /** @type {HTMLElement} */ (document.getElementById("drafts"));

function draw() {
  const drafts = playerStore
    .keys()
    .filter((key) => key.startsWith(`${root.dataset.base}/magazines/`) && /\/(new|edit)$/.test(key))
    .sort()
    .flatMap((key) => Draft.find(key) ?? [])
    .filter((draft) => draft.hasChanges);
  const link = (/** @type {Draft} */ { key, title }) =>
    html`<li><a href=${key}>${title.trim() ? verbatim(title.trim()) : t("editor-untitled")}</a></li>`;
  render(
    drafts.length
      ? html`<h4>${t("editor-drafts")}</h4><ul class="stack">${drafts.map(link)}</ul>`
      : nothing,
    root,
  );
}

addEventListener("pageshow", draw);
addEventListener("storage", draw);
draw();
