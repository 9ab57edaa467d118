// The night as a whole: its running standings, and its end.

import { avatar } from "../../avatar.js";
import { t } from "../../i18n.js";
import { verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { cheerButtons } from "../chat/cheers.js";
import { hostTools } from "../hosting.js";
import { say } from "../page/notices.js";
import { askFirst } from "../page/widgets.js";
import { lastMovement } from "./night-movement.js";
import {
  ownPlace,
  PODIUM_REVEALS_MS,
  podiumSteps,
  standingsList,
  winnerHeadline,
} from "./ranking.js";
import { unveil } from "./unveiling.js";

/** @import { Room } from "../room.js" */

let hasEnded = false;
let isWinnerSecret = false;
/** When a big screen began the night's end, if this page was there to see it. */
let ceremonyBeganAt = -Infinity;
/** @type {typeof import("./night-extras.js") | undefined} */
let extras;

/** @param {Room} room */
function standings(room) {
  return standingsList(
    room,
    room.view.night?.standings ?? [],
    ({ rank }) => rank,
    (row) => html`
      <span class="medal rank-${row.rank}" translate="no">${row.rank}</span>
      ${avatar(row)}
      <div>${verbatim(row.name)}<small>${t("night-won", { wins: row.wins, games: row.games })}</small></div>
      ${lastMovement(room.view, row)}
      <span class="figure" translate="no">${row.points}</span>`,
  );
}

/** @param {Room} room @param {string} [classes] */
export function endNightButton(room, classes = "") {
  const warning = {
    question: t("night-end-ask"),
    consequence: room.view.night?.standings.length ? t("night-end-podium") : t("night-end-recap"),
    action: t("night-end"),
  };
  const end = () => askFirst(room, warning, () => room.send({ type: "end_night" }));
  return html`<button class="button ${classes}" @click=${end}>${t("night-end")}</button>`;
}

/** @param {Room} room @param {boolean} [offersEnd] */
export function tonight(room, offersEnd = room.isHost) {
  const { night } = room.view;
  if (!night?.games) return nothing;
  return html`<section class="card">
    <header>
      <h2>${t("night-so-far")}</h2>
      ${offersEnd ? endNightButton(room, "small") : nothing}
    </header>
    ${
      night.standings.length
        ? html`${standings(room)}<small>${t("night-points")}</small>`
        : html`<p>${t("night-games", { n: night.games })}</p>`
    }
  </section>`;
}

/** Whoever opens the page later has missed the big screen's reveal, and is not kept waiting.
 * @param {Room} room @param {boolean} isSeenLive */
async function beginTheEnd(room, isSeenLive) {
  const { night, has_big_screen } = room.view;
  hasEnded = true;
  if (isSeenLive && !has_big_screen) unveil(room.view);
  if (isSeenLive && has_big_screen) ceremonyBeganAt = performance.now();
  if (isSeenLive && has_big_screen && night?.standings.length) {
    isWinnerSecret = true;
    setTimeout(() => {
      isWinnerSecret = false;
      say(winnerHeadline(room, night.standings, "night"));
      room.redraw();
    }, PODIUM_REVEALS_MS[0]);
  }
  const loaded = await import("./night-extras.js");
  await loaded.ready;
  extras = loaded;
  room.redraw();
}

/** @param {Room} room */
function lookUp(room) {
  return html`<main class="gathering">
    <div class="scroll" role="group" tabindex="0">
      <section class="card">
        <h2 class="winner">${t("night-look-up")}</h2>
        <p class="status">${t("night-look-up-note")}</p>
      </section>
    </div>
    <footer>${cheerButtons(room)}</footer>
  </main>`;
}

/** @param {Room} room @param {boolean} isSeenLive whether this page was there as it ended */
export function nightOver(room, isSeenLive) {
  if (!hasEnded) beginTheEnd(room, isSeenLive);
  if (isWinnerSecret && room.view.has_big_screen) return lookUp(room);
  const { view, site } = room;
  const rows = view.night?.standings ?? [];
  const isPublic = view.audience === "public";
  const elapsed = view.has_big_screen ? performance.now() - ceremonyBeganAt : Infinity;
  return html`<main class="gathering">
    <div class="scroll" role="group" tabindex="0">
      <section class="card">
        <h2 class="winner">${rows.length ? winnerHeadline(room, rows, "night") : t("night-good-night")}</h2>
        ${rows.length ? podiumSteps(rows) : html`<p class="status">${t("night-games", { n: view.night?.games ?? 0 })}</p>`}
        ${ownPlace(room, rows)}
        ${extras?.foundingOffer(room, "button")}
      </section>
      ${extras?.bigScreenOffer(room)}
      ${extras?.awardCards(room, elapsed)} ${extras?.seasonCard(room, elapsed)}
      ${rows.length ? html`<section class="card"><h2>${t("night-final-standings")}</h2>${standings(room)}</section>` : nothing}
      ${extras?.returnCodes(room)}
    </div>
    <footer>
      ${cheerButtons(room)}
      ${room.isHost && room.isSittingOut ? hostTools(room)?.spreadsheetLink(room) : nothing}
      <div class="buttons"><a class="button red" href="${site.base}/nights/${view.night?.id}">${isPublic ? t("night-recap") : t("night-recap-private")}</a></div>
    </footer>
  </main>`;
}
