// Who hosts: asking for the controls, answering that, and being told when they change hands.

import { t } from "../../i18n.js";
import { markup } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { seatButton } from "../lobby/sitting-out.js";
import { notify, say } from "../page/notices.js";
import { sound } from "../page/sounds.js";

/**
 * @import { Words } from "../../markup.js"
 * @import { RoomView } from "../../wire.js"
 * @import { Room } from "../room.js"
 */

/** For a guest whose host may have walked off. @param {Room} room */
export function askToHost(room) {
  const { view } = room;
  const isMine = !!view.you && view.stands_in_for === view.you;
  const isOpen = !view.policy && !view.host_request && view.phase !== "night-over";
  if (room.isHost || !room.isMember || !(isOpen || isMine)) return nothing;
  const ask = () => {
    room.setDialog(null);
    room.send({ type: "ask_to_host" });
  };
  return html`<button class="button small" @click=${ask}>${isMine ? t("host-take-back") : t("host-ask")}</button>`;
}

/** What a guest sees where the host has a button. @param {Room} room @param {Words} words */
export function waitingForHost(room, words) {
  const request = room.view.host_request;
  if (!request)
    return html`${wayBack(room)}<div class="waiting"><p class="status">${words}</p>${askToHost(room)}</div>`;
  const succession = markup("host-succession", {
    ...room.person(request.player),
    clock: html`<time-left .timer=${request.ends_in_ms}></time-left>`,
    host: room.name(room.view.host),
  });
  return html`<div class="waiting"><p class="status">${succession}</p></div>`;
}

/** Or the next game would start without someone who had forgotten that they sit out.
 * @param {Room} room */
function wayBack(room) {
  if (!room.isSittingOut || room.isPlaying) return nothing;
  return html`<div class="waiting"><p class="status">${t("seat-sitting-out")}</p>${seatButton(room)}</div>`;
}

/** What the host sees, above whatever else is on the screen. @param {Room} room */
export function hostRequest(room) {
  const request = room.view.host_request;
  if (!request || !room.isHost) return nothing;
  const clock = html`<time-left .timer=${request.ends_in_ms}></time-left>`;
  return html`<aside class="card host-request" aria-label=${t("host-there")}>
    <p class="status">${markup("host-takeover", { name: room.name(request.player), clock })}</p>
    <button class="button small green" @click=${() => room.send({ type: "stay_host" })}>${t("host-here")}</button>
  </aside>`;
}

/** @param {Room} room @param {RoomView} before */
export function notifyOfHostChange(room, before) {
  const { host, host_request, you } = room.view;
  // Whoever gains or loses the room may not be looking, so those two notices wait for them.
  if (host === before.host) notifyOfHostRequest(room, before);
  else {
    const untilSeen = host === you || before.host === you;
    notify(markup("host-new", { ...room.person(host) }), { untilSeen });
  }
  if (host_request && !before.host_request && room.isHost) sound("call");
}

/** @param {Room} room @param {RoomView} before */
function notifyOfHostRequest(room, before) {
  const { host, host_request, you } = room.view;
  if (host_request && !before.host_request) {
    const isMine = host_request.player === you;
    if (isMine && room.isPlaying) notify(t("host-asked"));
    else say(markup("host-asks", { ...room.person(host_request.player) }));
  } else if (!host_request && before.host_request?.player === you) {
    notify(markup("host-stays", { name: room.name(host) }));
  }
}
