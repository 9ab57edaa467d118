// The night as a whole: its running standings, and its end.

import { html, nothing } from "../vendor/lit-html.js";
import { cheerButtons } from "./cheers.js";
import { askFirst, CROWD, plural } from "./pieces.js";
import { steps, verdict } from "./ranking.js";

/** @import { AnyView, Table } from "./table.js" */

/** @param {Table<AnyView>} table */
function standings({ view }) {
  const rows = view.night?.standings ?? [];
  return html`<ol class="standings ${rows.length > CROWD ? "crowd" : ""}">
    ${rows.map(
      ({ name, rank, points, games, wins }) => html`<li>
        <span class="medal rank-${rank}">${rank}</span>
        <div><bdi>${name}</bdi><small>Won ${wins} of ${games}</small></div>
        <span class="figure">${points}</span>
      </li>`,
    )}
  </ol>`;
}

/** @param {Table<AnyView>} table */
export function tonight(table) {
  const { night } = table.view;
  if (!night?.games) return nothing;
  const end = () =>
    askFirst(
      table,
      "End the night",
      `Everyone sees ${night.standings.length ? "the podium" : "the way to the recap"}, and the room plays no more games.`,
      () => table.send({ type: "end_night" }),
    );
  return html`<section class="card">
    <header>
      <h2>Tonight so far</h2>
      ${table.isHost ? html`<button class="button small" @click=${end}>End the night</button>` : nothing}
    </header>
    ${
      night.standings.length
        ? html`${standings(table)}<small>Each game gives up to 100: the share of your rivals that you beat.</small>`
        : html`<p>${plural(night.games, "game")} played together.</p>`
    }
  </section>`;
}

/** @param {Table<AnyView>} table */
export function nightOver(table) {
  const { view, site } = table;
  const rows = view.night?.standings ?? [];
  return html`<main class="gathering">
    <div class="scroll" tabindex="0">
      <section class="card">
        <h2 class="winner">${rows.length ? verdict(table, rows, " the night") : "Good night!"}</h2>
        ${rows.length ? [steps(rows), standings(table)] : html`<p class="status">${plural(view.night?.games ?? 0, "game")} played together.</p>`}
      </section>
      ${
        site.returnCode
          ? html`<section class="card">
              <h2>For next time</h2>
              <p>Take a screenshot of your return code. It brings your history back on another night.</p>
              <span class="return-code">${site.returnCode.match(/.{4}/g)?.join("-")}</span>
              <a href="${site.base}/account">Or add a password</a>
            </section>`
          : nothing
      }
    </div>
    <footer>
      ${cheerButtons(table)}
      <div class="buttons"><a class="button red" href="${site.base}/nights/${view.night?.id}">See and share the recap</a></div>
    </footer>
  </main>`;
}
