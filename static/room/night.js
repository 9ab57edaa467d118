// The night as a whole: its running standings, and its end.

import { t } from "../i18n.js";
import { verbatim } from "../markup.js";
import { html, nothing } from "../vendor/lit-html.js";
import { cheerButtons } from "./cheers.js";
import { podiumSteps, winnerHeadline } from "./ranking.js";
import { askFirst, CROWD } from "./widgets.js";

/** @import { Room } from "./room.js" */

/** @param {Room} room */
function standings({ view }) {
  const rows = view.night?.standings ?? [];
  return html`<ol class="standings ${rows.length > CROWD ? "crowd" : ""}">
    ${rows.map(
      ({ name, rank, points, games, wins }) => html`<li>
        <span class="medal rank-${rank}" translate="no">${rank}</span>
        <div>${verbatim(name)}<small>${t("night-won", { wins, games })}</small></div>
        <span class="figure" translate="no">${points}</span>
      </li>`,
    )}
  </ol>`;
}

/** @param {Room} room */
export function tonight(room) {
  const { night } = room.view;
  if (!night?.games) return nothing;
  const warning = {
    question: t("night-end-ask"),
    consequence: night.standings.length ? t("night-end-podium") : t("night-end-recap"),
    action: t("night-end"),
  };
  const end = () => askFirst(room, warning, () => room.send({ type: "end_night" }));
  return html`<section class="card">
    <header>
      <h2>${t("night-so-far")}</h2>
      ${room.isHost ? html`<button class="button small" @click=${end}>${t("night-end")}</button>` : nothing}
    </header>
    ${
      night.standings.length
        ? html`${standings(room)}<small>${t("night-points")}</small>`
        : html`<p>${t("night-games", { n: night.games })}</p>`
    }
  </section>`;
}

/** @param {Room} room */
export function nightOver(room) {
  const { view, site } = room;
  const rows = view.night?.standings ?? [];
  return html`<main class="gathering ${rows.length > CROWD ? "crowded" : ""}">
    <div class="scroll" tabindex="0">
      <section class="card">
        <h2 class="winner">${rows.length ? winnerHeadline(room, rows, "night") : t("night-good-night")}</h2>
        ${rows.length ? [podiumSteps(rows), standings(room)] : html`<p class="status">${t("night-games", { n: view.night?.games ?? 0 })}</p>`}
      </section>
      ${
        site.returnCode
          ? html`<section class="card">
              <h2>${t("night-next-time")}</h2>
              <p>${t("night-return-code")}</p>
              <span class="return-code" translate="no">${site.returnCode.match(/.{4}/g)?.join("-")}</span>
              <a href="${site.base}/account">${t("night-password")}</a>
            </section>`
          : nothing
      }
    </div>
    <footer>
      ${cheerButtons(room)}
      <div class="buttons"><a class="button red" href="${site.base}/nights/${view.night?.id}">${t("night-recap")}</a></div>
    </footer>
  </main>`;
}
