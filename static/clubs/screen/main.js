// A club's own big screen, for between its nights. Scenes take turns, by themselves or by a remote.

import { stayAwake } from "../../awake/stay-awake.js";
import { language, t } from "../../i18n.js";
import { verbatim } from "../../markup.js";
import { fullScreenLabel, toggleFullScreen } from "../../screen/full-screen.js";
import { glide } from "../../screen/motion.js";
import { turnPagesBy } from "../../screen/remote.js";
import { drawInTime, timeline } from "../../screen/timeline.js";
import { html, nothing, render } from "../../vendor/lit-html.js";
import { scenesOf } from "./scenes.js";

/** @import { ClubScene, ClubShow } from "./scenes.js" */

const REFRESH_MS = 30_000;
const RETRY_MS = 5000;

const root = /** @type {HTMLElement} */ (document.getElementById("club-screen"));
const { page = "", name = "", address = "", qr = "" } = root.dataset;

/** @type {ClubScene[]} */
let scenes = [];
let season = "";
let current = 0;
/** It counts up, so that each scene has a timeline of its own. */
let turns = 0;
let isPaused = false;

/** @param {number} index */
function turnTo(index) {
  current = (index + scenes.length) % scenes.length || 0;
  turns += 1;
}

/** @param {number} index */
function show(index) {
  turnTo(index);
  draw();
}

function togglePause() {
  isPaused = !isPaused;
  draw();
}

function draw() {
  drawInTime(() => {
    const takesTurns = scenes.length > 1 && !isPaused;
    const isOver = () => timeline(`turn ${turns}`).hasReached(scenes[current].ms);
    if (takesTurns && isOver()) turnTo(current + 1);
    if (takesTurns) isOver(); // The next scene's time begins now.
    render(
      html`${topBar()}<main><div class="stage">${scenes[current]?.draw()}</div>${side()}</main>`,
      root,
    );
  }, draw);
  glide(root);
}

function topBar() {
  return html`<header class="bar">
    <h1>${verbatim(name)}<small>${verbatim(season)}</small></h1>
    <div class="corner">
      ${scenes.length > 1 ? html`<button @click=${togglePause}>${isPaused ? t("club-screen-resume") : t("club-screen-pause")}</button>` : nothing}
      ${document.fullscreenEnabled ? html`<button @click=${toggleFullScreen}>${fullScreenLabel()}</button>` : nothing}
      <a href=${page}>${t("season-club-page")}</a>
    </div>
  </header>`;
}

function side() {
  const buttons = scenes.map(
    ({ label }, index) =>
      html`<button aria-current=${index === current} @click=${() => show(index)}>${label}</button>`,
  );
  return html`<div class="side">
    <nav aria-label=${t("club-screen-scenes")}>${scenes.length > 1 ? buttons : nothing}</nav>
    <section class="card way-in">
      <h2>${t("club-screen-scan")}</h2>
      ${qr ? html`<img src=${qr} alt=${t("club-screen-qr")}>` : nothing}
      <p>${qr ? addressLines() : t("club-screen-only-local")}</p>
    </section>
  </div>`;
}

/** Its random end has a line of its own, so that it can be copied in one piece. */
function addressLines() {
  const end = address.lastIndexOf("/") + 1;
  return [address.slice(0, end), address.slice(end)].map(verbatim);
}

/** While the server is away, what it said last stays up. */
async function refresh() {
  const response = await fetch(`${page}/screen.json?language=${language()}`).catch(() => null);
  // Whoever has left the club or signed out must see no more of it.
  if (response?.status === 404) return location.reload();
  /** @type {ClubShow | null} */
  const club = response?.ok ? await response.json().catch(() => null) : null;
  setTimeout(refresh, club ? REFRESH_MS : RETRY_MS);
  if (!club) return;
  const showing = scenes[current]?.label;
  scenes = scenesOf(club);
  season = club.season?.title ?? "";
  current = Math.max(
    0,
    scenes.findIndex(({ label }) => label === showing),
  );
  stayAwake(true);
  draw();
}

turnPagesBy((step) => show(current + step));
document.addEventListener("fullscreenchange", draw);
draw();
refresh();
