// The night as a whole: its running standings, and its end.

import { html, nothing } from "../vendor/lit-html.js";
import { cheerButtons } from "./cheers.js";
import { podiumSteps, winnerHeadline } from "./ranking.js";
import { askFirst, CROWD, plural } from "./widgets.js";

/** @import { Room } from "./room.js" */

/** @param {Room} room */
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

/** @param {Room} room */
export function tonight(room) {
  const { night } = room.view;
  if (!night?.games) return nothing;
  const end = () =>
    askFirst(
      room,
      "End the night",
      `Everyone sees ${night.standings.length ? "the podium" : "the way to the recap"}, and the room plays no more games.`,
      () => room.send({ type: "end_night" }),
    );
  return html`<section class="card">
    <header>
      <h2>Tonight so far</h2>
      ${room.isHost ? html`<button class="button small" @click=${end}>End the night</button>` : nothing}
    </header>
    ${
      night.standings.length
        ? html`${standings(room)}<small>Each game gives up to 100: the share of your rivals that you beat.</small>`
        : html`<p>${plural(night.games, "game")} played together.</p>`
    }
  </section>`;
}

/** @param {Room} room */
export function nightOver(room) {
  const { view, site } = room;
  const rows = view.night?.standings ?? [];
  return html`<main class="gathering">
    <div class="scroll" tabindex="0">
      <section class="card">
        <h2 class="winner">${rows.length ? winnerHeadline(room, rows, " the night") : "Good night!"}</h2>
        ${rows.length ? [podiumSteps(rows), standings(room)] : html`<p class="status">${plural(view.night?.games ?? 0, "game")} played together.</p>`}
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
      ${cheerButtons(room)}
      <div class="buttons"><a class="button red" href="${site.base}/nights/${view.night?.id}">See and share the recap</a></div>
    </footer>
  </main>`;
}
