// What surrounds every phase: the top bar, its menu, and the layout of a game's scene.

import { avatar } from "../../avatar.js";
import { GAMES } from "../../games/catalog.js";
import { t } from "../../i18n.js";
import "../../measured-box.js";
import { markup, verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { chatButton, chatPreview, openMuting, shownLines } from "../chat/chat.js";
import { cheerButtons } from "../chat/cheers.js";
import { unheard } from "../chat/muting.js";
import { clubTools } from "../club.js";
import { askToHost, waitingForHost } from "../host/succession.js";
import { hostMenu } from "../hosting.js";
import { hostless } from "../hostless.js";
import { dealing } from "../lobby/dealing.js";
import { invitation } from "../lobby/invitation.js";
import { practiceBadge } from "../lobby/readiness.js";
import { seatButton } from "../lobby/sitting-out.js";
import { languageSwitch } from "./language-switch.js";
import { playerStrip } from "./player-strip.js";
import { isMuted, toggleMuted } from "./sounds.js";
import { askFirst, icon, signalTag, titledDialog } from "./widgets.js";

/**
 * @import { PersonView } from "../../wire.js"
 * @import { GameModule, Room, Scene } from "../room.js"
 */

/** @param {Room} room @param {unknown} title @param {Scene} [scene] */
export function topBar(room, title, scene) {
  const clock = scene?.clock;
  // A podium has its own way into chat, among the cheers.
  const needsChat = (room.isPlaying || room.view.phase === "lobby") && shownLines(room).length > 0;
  return html`
    <header class="bar">
      <div class="heading"><h1>${practiceBadge(room.view)}${title}</h1>${chatPreview(room)}</div>
      ${clock ? html`<time-left class="minutes aloud" role="timer" aria-label=${t("room-clock")} .timer=${clock}></time-left>` : nothing}
      ${needsChat ? chatButton(room, "icon") : nothing}
      <button aria-label=${t("menu-title")} @click=${() => room.setDialog(() => menu(room, scene))}>
        ${icon("menu")}
      </button>
    </header>`;
}

/** @param {Room} room @param {Scene} scene */
export function sceneLayout(room, scene) {
  const name = room.me && GAMES[room.view.game].module.STAGE_FOR_KEYS;
  return html`
    <main class="table" tabindex="-1">
      ${playerStrip(room, scene)}
      <measured-box class="stage" role=${name ? "application" : nothing} aria-label=${name || nothing} tabindex=${name ? 0 : nothing}>${scene.stage}</measured-box>
      <div class="dock">${dealing(room) ?? scene.dock}</div>
    </main>`;
}

/** @param {Room} room @returns {Scene} */
export function paused(room) {
  return {
    title: t("room-paused"),
    describe: () => ({}),
    stage: html`<div class="countdown"><span class="pause-sign"></span><h2 class="winner">${t("room-paused")}</h2><p>${t("room-paused-note")}</p></div>`,
    dock: room.isHost
      ? html`<button class="button green" @click=${() => room.send({ type: "resume" })}>${t("room-resume")}</button>`
      : waitingForHost(room, markup("room-waiting-to-resume", { name: room.name(room.view.host) })),
  };
}

/** @param {Room} room @param {GameModule} game */
export function howToPlay(room, game) {
  const { rules } = GAMES[room.view.game];
  return html`
    <details>
      <summary>${t("menu-how-to-play")}</summary>
      <ol class="how-to-play">${game.howToPlay(room.view).map((step) => html`<li>${step}</li>`)}</ol>
      ${rules ? html`<a href=${rules} target="_blank">${t("menu-all-rules")}</a>` : nothing}
    </details>`;
}

/** @param {Room} room @param {Scene} [scene] */
function menu(room, scene) {
  const game = GAMES[room.view.game].module;
  const toggleSound = () => {
    toggleMuted();
    room.redraw();
  };
  const { view, site } = room;
  const club = clubTools(room);
  // While a clock runs, the game moves on whatever the host does.
  const mayNeedHost = room.isPlaying && view.phase !== "paused" && !view.ends_in_ms;
  return titledDialog(
    room,
    t("menu-title"),
    // The languages come first, for someone who can read nothing else here.
    html`
      ${languageSwitch(site)}
      <div class="buttons">
        ${scene?.menu}
        <button class="button small" @click=${toggleSound}>${isMuted() ? t("menu-sound-on") : t("menu-sound-off")}</button>
        ${
          room.isMember
            ? html`<button class="button small" @click=${() => askToLeave(room)}>${t("menu-leave")}</button>`
            : html`<a class="button small" href="${site.base}/">${t("menu-home")}</a>`
        }
        ${seatButton(room)} ${club?.reception?.clubLink(room, "button small")} ${club?.visitor?.claimButton(room)}
        ${mayNeedHost ? askToHost(room) : nothing}
      </div>
      ${cheerButtons(room)} ${hostMenu(room)}
      ${howToPlay(room, game)}
      ${view.policy?.is_private ? nothing : html`<details><summary>${t("menu-who")}</summary><ul class="present">${room.everyone.map((one) => whoIsHere(room, game, one))}</ul></details>`}
      ${hostless ? nothing : waysIn(room)}`,
  );
}

/** @param {Room} room */
function waysIn(room) {
  const { view, site } = room;
  return html`<details><summary>${t("menu-invite")}</summary>${invitation(room)}</details>
    ${site.isGuest && !view.club ? html`<small>${t("menu-played-before")} <a href="${site.base}/sign-in?room=${view.code}">${t("menu-sign-in")}</a></small>` : nothing}`;
}

/** @param {Room} room */
function askToLeave(room) {
  const { view } = room;
  const leave = () => room.send({ type: "leave" });
  // With no host there is no night to miss, and so only a game under way is at stake.
  if (hostless && !(room.isPlaying && room.me && view.has_begun)) return leave();
  const hasRivals = !view.is_practice && view.unrated?.reason !== "no-rivals";
  if (room.isPlaying && room.me && (hasRivals || !view.has_open_seats)) {
    const words = {
      question: t("menu-quit-ask"),
      consequence:
        hostless?.costOfLeaving?.(room) ?? (hasRivals ? t("menu-quit-last") : t("menu-quit-final")),
      action: t("menu-quit"),
    };
    return askFirst(room, words, leave);
  }
  const hasHeir =
    room.isHost && room.everyone.some(({ id, bot, left }) => id !== view.you && !bot && !left);
  const consequences = [
    view.locked ? t("menu-leave-locked") : t("menu-leave-open"),
    hasHeir ? t("menu-leave-host") : "",
  ];
  const words = {
    question: t("menu-leave-room-ask"),
    consequence: consequences.join(" "),
    action: t("menu-leave-room"),
  };
  askFirst(room, words, leave);
}

/** @param {Room} room @param {GameModule} game @param {PersonView} player */
function whoIsHere(room, game, player) {
  const { view } = room;
  const tags = [
    view.waiting?.includes(player) && t("room-tag-late"),
    view.spectators.some(({ id }) => id === player.id) && t("seat-tag-watching"),
    ...(game.tags?.(view, player.id) ?? []),
    unheard(view).includes(player.id) && t("room-tag-muted"),
    signalTag(player),
  ];
  const who = [avatar(player), verbatim(player.name)];
  const canBeMuted =
    (view.options.chat || view.options.cheers) && !player.bot && player.id !== view.you;
  return html`<li>
    ${
      canBeMuted
        ? html`<button class="who" aria-haspopup="dialog" @click=${() => openMuting(room, player)}>${who}</button>`
        : html`<span class="who">${who}</span>`
    }
    <small>${tags.filter(Boolean).join(", ")}</small>
  </li>`;
}
