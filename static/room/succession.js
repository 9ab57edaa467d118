// Who hosts: asking for the controls, answering that, and being told when they change hands.

import { html, nothing } from "../vendor/lit-html.js";
import { notify, say } from "./notices.js";
import { sound } from "./sounds.js";

/**
 * @import { RoomView } from "../wire.js"
 * @import { Room } from "./room.js"
 */

/** For a guest whose host may have walked off. @param {Room} room */
export function askToHost(room) {
  const { view } = room;
  if (room.isHost || !room.isMember || view.host_request || view.phase === "night-over")
    return nothing;
  const ask = () => {
    room.setDialog(null);
    room.send({ type: "ask_to_host" });
  };
  return html`<button class="button small" @click=${ask}>Ask to host</button>`;
}

/** What a guest sees where the host has a button. @param {Room} room @param {string} words */
export function waitingForHost(room, words) {
  const request = room.view.host_request;
  if (!request)
    return html`<div class="waiting"><p class="status">${words}</p>${askToHost(room)}</div>`;
  return html`<div class="waiting"><p class="status">
    ${room.who(request.player, "become", "becomes")} the host in
    <time-left .timer=${request.ends_in_ms}></time-left>&nbsp;s, unless ${room.nameOf(room.view.host)} answers.
  </p></div>`;
}

/** What the host sees, above whatever else is on the screen. @param {Room} room */
export function hostRequest(room) {
  const request = room.view.host_request;
  if (!request || !room.isHost) return nothing;
  return html`<aside class="card host-request" aria-label="Are you there?">
    <p class="status">Are you there? ${room.nameOf(request.player)} takes over as host in
      <time-left .timer=${request.ends_in_ms}></time-left>&nbsp;s.</p>
    <button class="button small green" @click=${() => room.send({ type: "stay_host" })}>I’m here</button>
  </aside>`;
}

/** @param {Room} room @param {RoomView} before */
export function notifyOfHostChange(room, before) {
  const { host, host_request, you } = room.view;
  const name = room.nameOf(host);
  // Whoever gains or loses the room may not be looking, so those two notices wait for them.
  if (host === before.host) notifyOfHostRequest(room, before);
  else if (host === you) notify("You are the host now.", { untilSeen: true });
  else if (before.host === you) notify(`${name} is the host now.`, { untilSeen: true });
  else notify(`${name} is the host now.`);
  if (host_request && !before.host_request && room.isHost) sound("call");
}

/** @param {Room} room @param {RoomView} before */
function notifyOfHostRequest(room, before) {
  const { host, host_request, you } = room.view;
  if (host_request && !before.host_request) {
    const isMine = host_request.player === you;
    if (isMine && room.isPlaying) notify("You become the host unless they answer in 30 seconds.");
    else say(`${room.who(host_request.player, "ask", "asks")} to host.`);
  } else if (!host_request && before.host_request?.player === you) {
    notify(`${room.nameOf(host)} is still here, and stays the host.`);
  }
}
