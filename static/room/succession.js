// Who hosts: asking for the controls, answering that, and being told when they change hands.

import { html, nothing } from "../vendor/lit-html.js";
import { notify, say } from "./notices.js";
import { sound } from "./sounds.js";

/** @import { AnyView, Table } from "./table.js" */

/** For a guest whose host may have walked off. @param {Table<AnyView>} table */
export function askToHost(table) {
  const { view } = table;
  if (table.isHost || !table.isMember || view.host_request || view.phase === "night-over")
    return nothing;
  const ask = () => {
    table.open(null);
    table.send({ type: "ask_to_host" });
  };
  return html`<button class="button small" @click=${ask}>Ask to host</button>`;
}

/** What a guest sees where the host has a button. @param {Table<AnyView>} table @param {string} words */
export function waitingForHost(table, words) {
  const request = table.view.host_request;
  if (!request)
    return html`<div class="waiting"><p class="status">${words}</p>${askToHost(table)}</div>`;
  return html`<div class="waiting"><p class="status">
    ${table.who(request.player, "become", "becomes")} the host in
    <time-left .timer=${request.ends_in_ms}></time-left>&nbsp;s, unless ${table.nameOf(table.view.host)} answers.
  </p></div>`;
}

/** What the host sees, above whatever else is on the screen. @param {Table<AnyView>} table */
export function hostRequest(table) {
  const request = table.view.host_request;
  if (!request || !table.isHost) return nothing;
  return html`<aside class="card host-request" aria-label="Are you there?">
    <p class="status">Are you there? ${table.nameOf(request.player)} takes over as host in
      <time-left .timer=${request.ends_in_ms}></time-left>&nbsp;s.</p>
    <button class="button small green" @click=${() => table.send({ type: "stay_host" })}>I’m here</button>
  </aside>`;
}

/** @param {Table<AnyView>} table @param {AnyView} before */
export function tellOfHosts(table, before) {
  const { host, host_request, you } = table.view;
  const name = table.nameOf(host);
  // Whoever gains or loses the room may not be looking, so those two notices wait for them.
  if (host === before.host) tellOfRequest(table, before);
  else if (host === you) notify("You are the host now.", { untilSeen: true });
  else if (before.host === you) notify(`${name} is the host now.`, { untilSeen: true });
  else notify(`${name} is the host now.`);
  if (host_request && !before.host_request && table.isHost) sound("call");
}

/** @param {Table<AnyView>} table @param {AnyView} before */
function tellOfRequest(table, before) {
  const { host, host_request, you } = table.view;
  if (host_request && !before.host_request) {
    const isMine = host_request.player === you;
    if (isMine && table.isPlaying) notify("You become the host unless they answer in 30 seconds.");
    else say(`${table.who(host_request.player, "ask", "asks")} to host.`);
  } else if (!host_request && before.host_request?.player === you) {
    notify(`${table.nameOf(host)} is still here, and stays the host.`);
  }
}
