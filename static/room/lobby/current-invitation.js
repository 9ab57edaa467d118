// The invitation's link as it is now. On the server's own computer it changes while the page is
// open: the laptop joins a Wi-Fi, or the host picks another of its addresses in another tab.

/**
 * @import { Room } from "../room.js"
 *
 * @typedef {object} LanAddress one of the addresses of the server's computer
 * @property {string} ip
 * @property {"wi-fi" | "network" | "hotspot" | "virtual" | "bluetooth" | "vpn"} kind
 * @property {boolean} in_use
 *
 * @typedef {object} Answer what server/web/pages/invitation.py says
 * @property {string} link
 * @property {"not-listening" | "no-network" | "opened-as-localhost" | null} obstacle
 * @property {boolean} may_change
 * @property {LanAddress[]} addresses
 */

const ASK_EVERY_MS = 3000;
/** A server that has no public name is someone's own computer. */
const HOME_SERVER = /^([\d.]+|\[.*\]|(.*\.)?localhost|.*\.local)$/;

/** @type {Answer | undefined} */
let latest;
let isWatching = false;
let isRoomGone = false;
let requests = 0;

/** Once this has been called, the room is redrawn whenever what it gives has changed.
 * @param {Room} room */
export function currentInvitation(room) {
  const { site } = room;
  const link = latest?.link ?? site.invitation;
  const { host, hostname } = new URL(link);
  const isAtHome = HOME_SERVER.test(hostname);
  if (!isWatching && isAtHome && (room.isHost || site.isScreen)) {
    isWatching = true;
    watch(room);
  }
  return {
    link,
    /** The server ignores the query, which makes the browser fetch a new link's picture. */
    qr: `${site.base}/rooms/${site.code}/qr.svg?for=${encodeURIComponent(host)}`,
    /** What people type to reach the home page, such as 192.168.1.23:8000. */
    home: link.replace(/^https?:\/\/|\/rooms\/\w+$/g, ""),
    /** Whether the link works only on this computer, so that no phone can use it. */
    isLocal: latest ? !!latest.obstacle : site.isLocal,
    isAtHome,
    obstacle: latest?.obstacle ?? null,
    addresses: latest?.addresses ?? [],
  };
}

/** Gives whether the server has agreed. @param {Room} room @param {string} ip */
export function chooseAddress(room, ip) {
  return ask(room, { method: "POST", body: new URLSearchParams({ ip }) });
}

/** @param {Room} room */
async function watch(room) {
  // Each answer has the server list its adapters, which a game under way is spared.
  const mayBeShown = !room.isPlaying || room.dialog;
  if (mayBeShown && !document.hidden) await ask(room);
  if (latest?.may_change !== false && !isRoomGone) setTimeout(watch, ASK_EVERY_MS, room);
}

/** @param {Room} room @param {RequestInit} [options] */
async function ask(room, options) {
  const { base, code } = room.site;
  const number = ++requests;
  const response = await fetch(`${base}/rooms/${code}/invitation`, options).catch(() => null);
  // To go on asking would count as guessing at codes, and get this computer shut out.
  isRoomGone = response?.status === 404;
  /** @type {Answer | null} */
  const answer = response?.ok ? await response.json().catch(() => null) : null;
  const isNews = answer && JSON.stringify(answer) !== JSON.stringify(latest);
  // A slow answer must not undo a choice that was made after it was asked for.
  if (isNews && number === requests) {
    latest = answer;
    room.redraw();
  }
  return !!answer;
}
