// Who plays on this device: adding them, where each sits, and who leaves.

import { avatar, avatarWithName } from "../../avatar.js";
import { language, t } from "../../i18n.js";
import { joinedMarkup, markup, verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { askFirst, titledDialog } from "../page/widgets.js";
import { benchedWords, isRunning, SharedRoom, sharedPlay } from "./device.js";
import { SIDES } from "./seat.js";

/**
 * @import { Avatar } from "../../avatar.js"
 * @import { Words } from "../../markup.js"
 * @import { Room } from "../room.js"
 * @import { Seat, Side } from "./seat.js"
 * @typedef {Avatar & {id: string, name: string, is_current: boolean, needs_password: boolean,
 *   return_code: string | null}} DevicePlayer
 */

/** Whom this browser remembers. @type {DevicePlayer[]} */
let remembered = [];
/** Whose password is being asked for. @type {DevicePlayer | null} */
let signingIn = null;
let problem = "";
let isAsking = false;

/** @param {SharedRoom} room */
export async function openDialog(room) {
  signingIn = null;
  problem = "";
  room.setDialog(() => dialog(room));
  remembered = (await ask(room, ""))?.players ?? remembered;
  room.redraw();
}

/** Who has no seat yet, and what the choice of game means for those who share.
 * @param {Room} room */
export function lobbyNotes(room) {
  if (!(room instanceof SharedRoom)) return nothing;
  const { view, device } = room;
  const ids = device.seats.filter((seat) => !seat.view?.awaits_approval).map(({ id }) => id);
  const waiting = device.seats.length - ids.length;
  const others = ids.filter((id) => id !== device.soloist?.id);
  /** @type {Words[]} */
  const notes = waiting ? [markup("sharing-some-await-approval", { n: waiting })] : [];
  if (sharedPlay(view)) notes.push(...(device.game?.cautions(view, ids) ?? []));
  else if (others.length) notes.push(benchedWords(room, others));
  return html`<div class="sharing-notes" role="status">${notes.map((note) => html`<p>${note}</p>`)}</div>
    ${!sharedPlay(view) && others.length ? soloistMenu(room, ids) : nothing}`;
}

/** @param {SharedRoom} room @param {string[]} ids */
function soloistMenu({ device, everyone }, ids) {
  const pick = (/** @type {Event} */ { target }) =>
    device.pickSoloist(/** @type {HTMLSelectElement} */ (target).value);
  const people = ids.flatMap((id) => everyone.find((one) => one.id === id) ?? []);
  return html`<label class="stack">${t("sharing-soloist")}<select translate="no" @change=${pick}>
    ${people.map(({ id, name }) => html`<option value=${id} .selected=${id === device.soloist?.id}>${name}</option>`)}
  </select></label>`;
}

/** @param {SharedRoom} room */
function dialog(room) {
  const { seats } = room.device;
  const mayHelp = room.isHost && room.view.phase === "lobby" && seats.length > 1;
  return titledDialog(
    room,
    t("room-shared"),
    html`
      <p>${t("sharing-how")}</p>
      <ul class="sharers">${seats.map((seat) => sharer(room, seat))}</ul>
      ${seats.length < SIDES.length ? adding(room) : html`<small>${t("sharing-full")}</small>`}
      ${mayHelp ? html`<small>${t("sharing-child")}</small>` : nothing}
      <p class="problem" role="alert">${problem}</p>
      <div class="buttons">
        <button class="button green" @click=${() => finish(room)}>${t("sharing-done")}</button>
        ${seats.length > 1 ? html`<button class="button small" @click=${() => askToLeave(room, seats)}>${t("sharing-all-leave")}</button>` : nothing}
      </div>`,
  );
}

/** @param {SharedRoom} room @param {Seat} seat */
function sharer(room, seat) {
  const { view, device } = room;
  const person = [...room.everyone, ...remembered].find(({ id }) => id === seat.id);
  if (!person) return nothing;
  const who = avatarWithName(person);
  if (device.seats.length < 2) return html`<li>${who}</li>`;
  const { name } = person;
  const move = (/** @type {Event} */ { target }) =>
    device.move(seat, /** @type {Side} */ (/** @type {HTMLSelectElement} */ (target).value));
  const canReturn = seat.isSittingOut && sharedPlay(view) && !isRunning(view);
  return html`<li>
    ${who}
    <div><select aria-label=${t("sharing-side-of", { name })} @change=${move}>
      ${SIDES.map((side) => html`<option value=${side} .selected=${side === seat.saved.side}>${t("sharing-side", { side })}</option>`)}
    </select>
    <button class="button small" aria-label=${t("sharing-one-leaves", { name })}
      @click=${() => askToLeave(room, [seat])}>${t("menu-leave")}</button></div>
    ${canReturn ? html`<button class="button small" @click=${() => seat.send({ type: "set_seat", playing: true })}>${t("sharing-play-again")}</button>` : nothing}
    ${seat.view?.awaits_approval ? html`<small>${t("sharing-awaits-approval")}</small>` : nothing}
    ${view.waiting?.some(({ id }) => id === seat.id) ? html`<small>${t("room-tag-late")}</small>` : nothing}
  </li>`;
}

/** @param {SharedRoom} room */
function adding(room) {
  // Whoever is in the room on a phone of their own has no need of a second seat.
  const here = [
    ...room.device.seats.map(({ saved }) => saved.player),
    ...room.everyone.filter(({ connected, left }) => connected && !left).map(({ id }) => id),
  ];
  /** @param {DevicePlayer} player */
  const choose = (player) => {
    signingIn = player.needs_password ? player : null;
    if (!signingIn) room.device.add(player.id);
    room.redraw();
    document.getElementById("sharer-password")?.focus();
  };
  const others = remembered.filter(({ id }) => !here.includes(id));
  /** @param {DevicePlayer} player */
  const button = (player) =>
    html`<button class="button small" aria-label=${t("sharing-add-named", { name: player.name })} @click=${() => choose(player)}>
      ${avatar(player)}${verbatim(player.name)}
    </button>`;
  return html`<h3>${t("sharing-add-heading")}</h3>
    ${others.length ? html`<div class="buttons">${others.map(button)}</div>` : nothing}
    ${signingIn ? passwordForm(room, signingIn) : nothing}
    <form class="sharing-form" @submit=${submitFor(room)}>
      <label class="stack">${t("sharing-name")}<input name="name" required autocomplete="off"></label>
      <button class="button">${t("sharing-add")}</button>
    </form>
    <details>
      <summary>${t("sharing-has-account")}</summary>
      <form class="stack" @submit=${submitFor(room)}>
        <label class="stack">${t("sharing-account")}<input name="name" required autocomplete="off"></label>
        <label class="stack">${t("sharing-password")}<input name="password" type="password" required autocomplete="off"></label>
        <button class="button">${t("sharing-sign-in")}</button>
      </form>
    </details>`;
}

/** @param {SharedRoom} room @param {DevicePlayer} player */
function passwordForm(room, { id, name }) {
  return html`<form class="sharing-form" @submit=${submitFor(room)}>
    <input type="hidden" name="player" .value=${id}>
    <label class="stack"><span>${markup("sharing-password-of", { name: verbatim(name) })}</span>
      <input id="sharer-password" name="password" type="password" required autocomplete="off"></label>
    <button class="button">${t("sharing-sign-in")}</button>
  </form>`;
}

/** Whoever fills in a form and presses Done means that player to be added. @param {SharedRoom} room */
async function finish(room) {
  const filled = document.querySelector("dialog form:valid");
  if (filled) await addPlayer(room, /** @type {HTMLFormElement} */ (filled));
  if (!filled || !problem) room.setDialog(null);
}

/** @param {SharedRoom} room */
function submitFor(room) {
  return (/** @type {Event} */ event) => {
    event.preventDefault();
    addPlayer(room, /** @type {HTMLFormElement} */ (event.target));
  };
}

/** @param {SharedRoom} room @param {HTMLFormElement} form */
async function addPlayer(room, form) {
  if (isAsking) return;
  const fields = new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form)]));
  isAsking = true;
  const player = await ask(room, fields.has("password") ? "/tonight" : "", fields);
  isAsking = false;
  if (player) {
    form.reset();
    signingIn = null;
    remembered = [...remembered.filter(({ id }) => id !== player.id), player];
    room.device.add(player.id);
  }
  room.redraw();
}

/** Gives null if it fails, and `problem` then says why.
 * @param {Room} room @param {string} path @param {URLSearchParams} [body] */
async function ask({ site }, path, body) {
  try {
    const response = await fetch(`${site.base}/device/players${path}?language=${language()}`, {
      method: body ? "POST" : "GET",
      headers: { Accept: "application/json" },
      body,
    });
    const answer = await response.json();
    problem = response.ok ? "" : answer.message;
    return response.ok ? answer : null;
  } catch {
    problem = t("room-share-failed");
    return null;
  }
}

/** @param {SharedRoom} room @param {Seat[]} seats */
function askToLeave(room, seats) {
  const names = joinedMarkup(seats.map(({ id }) => room.name(id)));
  const quits = isRunning(room.view) && seats.some(({ plays }) => plays);
  const warning = {
    question: markup("sharing-leave-ask", { names, n: seats.length }),
    consequence: quits ? t("sharing-leave-game") : t("sharing-leave-room"),
    action: t("menu-leave-room"),
  };
  askFirst(room, warning, () => {
    for (const seat of seats) {
      seat.open();
      seat.send({ type: "leave" });
    }
  });
}
