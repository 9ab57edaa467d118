// One-tap reactions, which float up over everyone's screen.

import { html, nothing } from "../vendor/lit-html.js";

/** @import { AnyView, Table } from "./table.js" */

const CHEERS = { "👏": "Applaud", "😂": "Laugh", "😮": "Gasp", "🔥": "On fire", "🎉": "Celebrate" };
const ALOFT_MS = 2000;

/** @param {Table<any>} table */
export function cheerButtons(table) {
  if (!table.view.you) return nothing;
  return html`<div class="cheers">
    ${Object.entries(CHEERS).map(
      ([emoji, label]) =>
        html`<button aria-label=${label} @click=${() => table.send({ type: "cheer", emoji })}>${emoji}</button>`,
    )}
  </div>`;
}

/** @param {Table<AnyView>} table @param {AnyView} before */
export function showCheers(table, before) {
  const seen = before.cheers.at(-1)?.number ?? 0;
  for (const { number, player, emoji } of table.view.cheers) {
    if (number <= seen) continue;
    const name = Object.assign(document.createElement("small"), {
      textContent: table.nameOf(player),
    });
    const cheer = document.createElement("p");
    cheer.append(emoji, name);
    cheer.style.right = `${2 + ((number * 7) % 20)}%`;
    document.getElementById("cheers")?.append(cheer);
    setTimeout(() => cheer.remove(), ALOFT_MS);
  }
}
