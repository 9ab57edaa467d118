// The players during a game: a chip for each, with a score and what they are doing.

import { avatar } from "../../avatar.js";
import { ordinal, signed, t } from "../../i18n.js";
import { verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { shortlist } from "./shortlist.js";
import { CROWD, signalTag, titledDialog } from "./widgets.js";

/**
 * @import { PlayerView } from "../../wire.js"
 * @import { Room, Scene } from "../room.js"
 * @typedef {{player: PlayerView, score: number, doing?: unknown, mood?: string}} Chip
 */

/** When more are lit than this, none of them is news. */
const MOST_LIT = 2;

/** As last drawn, so that the dialog with everyone keeps up. @type {Chip[]} */
let chips = [];

/** @param {Room} room @param {Scene} scene */
export function playerStrip(room, scene) {
  const { players } = room.view;
  const isCrowd = players.length > CROWD;
  chips = players.map((player) => chipOf(player, scene));
  if (isCrowd) chips = ranked(chips);
  const classes = [
    players.length > 2 && "several",
    isCrowd && "crowd",
    scene.showsPlayers && "also-on-stage",
    scene.isUnscored && "unscored",
  ].filter(Boolean);
  return html`<ol class="players ${classes.join(" ")}" aria-label=${t("room-players")} tabindex="0" ?hidden=${players.length < 2 || !!scene.revealsScores}>
    ${(isCrowd ? fewOf(room) : chips).map((one) => chip(room, one))}
    ${isCrowd ? everyoneButton(room) : nothing}
  </ol>`;
}

/** @param {PlayerView} player @param {Scene} scene @returns {Chip} */
function chipOf(player, scene) {
  const gone = player.left
    ? player.departure === "removed"
      ? t("room-tag-removed")
      : t("room-tag-left")
    : !player.connected && t("room-tag-away");
  const { score = player.score, ...described } = scene.describe(player);
  return { player, score, ...(gone ? { doing: gone, mood: "out" } : described) };
}

/** By the score that is shown, so that the order spoils no reveal. @param {Chip[]} all */
function ranked(all) {
  const sorted = [...all].sort((a, b) => b.score - a.score);
  if (sorted.every(({ score }) => !score)) return sorted;
  return sorted.map((one) => {
    const rank = 1 + sorted.findIndex(({ score }) => score === one.score);
    return { ...one, doing: one.doing ?? (signalTag(one.player) || ordinal(rank)) };
  });
}

/** The leaders and my neighbors, after whoever has the room's attention. @param {Room} room */
function fewOf({ view }) {
  const own = chips.find(({ player }) => player.id === view.you);
  const { leaders, neighbors } = shortlist(chips, own, ({ score }) => score);
  const lit = chips.filter(({ mood }) => mood === "lit");
  return [...new Set([...(lit.length > MOST_LIT ? [] : lit), ...leaders, ...neighbors])];
}

/** @param {Room} room */
function everyoneButton(room) {
  const list = () => html`<ol class="players everyone">${chips.map((one) => chip(room, one))}</ol>`;
  const open = () => room.setDialog(() => titledDialog(room, t("room-players"), list()));
  return html`<li class="more-players"><button aria-haspopup="dialog" @click=${open}>${t("room-everyone", { n: chips.length })}</button></li>`;
}

/** @param {Room} room @param {Chip} one */
function chip({ view }, { player, score, doing, mood }) {
  return html`
    <li class="${player.id === view.you ? "you" : ""} ${mood ?? ""}" data-player=${player.id}>
      ${avatar(player)}${verbatim(player.name)}
      <small>${doing ?? signalTag(player)}</small>
      <span class="figure" translate="no">${signed(score, "")}</span>
    </li>`;
}
