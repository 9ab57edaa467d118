// The dialog in which players choose their color and emblem. It is loaded when it is first opened.
// templates/parts/avatar-picker.html is the same choice as a plain form.

import { addStyles } from "../../add-styles.js";
import { avatar } from "../../avatar.js";
import { t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { openPlayer } from "../hosting.js";
import { notify } from "../page/notices.js";
import { icon, titledDialog } from "../page/widgets.js";
import { seatButton } from "./sitting-out.js";
import { ownYoungerSwitch } from "./younger.js";

/**
 * @import { Avatar } from "../../avatar.js"
 * @import { PersonView } from "../../wire.js"
 * @import { Room } from "../room.js"
 */

/** As server/avatars.py lists them. */
const CHOICES = {
  color: "red blue yellow green purple orange teal pink brown lime".split(" "),
  emblem: "cat rocket heart fish moon flower bolt rabbit boat sun mushroom note leaf".split(" "),
};
/** At this pace nobody reaches the server's limit, however fast they tap. */
const SAVE_EVERY_MS = 500;
const SAVE_WITHIN_MS = 10_000;

/** The latest choice, which the room's view may not have yet. @type {Avatar | null} */
let chosen = null;
let isSaving = false;

/** @type {Promise<unknown> | null} */
let styled = null;

/** @param {Room} room @param {boolean} hasHelps whether the host can also give themselves helps */
export async function openPicker(room, hasHelps) {
  styled ??= addStyles("avatar-picker").catch((error) => {
    styled = null;
    throw error;
  });
  await styled;
  if (room.view.phase !== "lobby") return;
  if (!isSaving) chosen = null;
  room.setDialog(() => picker(room, hasHelps));
}

/** @param {Room} room @param {boolean} hasHelps */
function picker(room, hasHelps) {
  const { me } = room;
  if (!me) return titledDialog(room, t("avatar-title"), html`<p>${t("avatar-no-seat")}</p>`);
  const mine = chosen ?? { color: me.color, emblem: me.emblem };
  const others = room.everyone.filter(({ id }) => id !== me.id);
  const twin = others.find(({ color, emblem }) => color === mine.color && emblem === mine.emblem);
  return titledDialog(
    room,
    html`<span class="who">${avatar(mine)}${verbatim(me.name)}</span>`,
    html`
      ${choices(room, "color", mine, others)} ${choices(room, "emblem", mine, others)}
      <small class="avatar-twin" role="status">${twin ? markup("avatar-twin", { name: verbatim(twin.name) }) : nothing}</small>
      ${ownYoungerSwitch(room)}
      <div class="buttons avatar-done">
        ${hasHelps ? html`<button class="button" @click=${() => openPlayer(room, me.id)}>${t("avatar-helps")}</button>` : nothing}
        <button class="button green" @click=${() => room.setDialog(null)}>${t("avatar-done")}</button>
      </div>
      ${seatButton(room)}`,
  );
}

/** @param {Room} room @param {keyof Avatar} part @param {Avatar} mine @param {PersonView[]} others */
function choices(room, part, mine, others) {
  /** @param {string} value */
  const choice = (value) => {
    const name = part === "color" ? t(`color-${value}`) : t(`emblem-${value}`);
    const tried = { ...mine, [part]: value };
    return html`<label title=${name}>
      <input type="radio" name=${part} value=${value} .checked=${value === mine[part]} @change=${() => choose(room, tried)}>
      ${part === "color" ? html`<span class="avatar ${value}" aria-hidden="true">${icon("check")}</span>` : avatar(tried)}
      <span class="unseen">${name}</span>
      ${takenBy(others.filter((other) => other[part] === value))}
    </label>`;
  };
  return html`<fieldset class="avatar-choices">
    <legend>${part === "color" ? t("avatar-color") : t("avatar-emblem")}</legend>
    <div>${CHOICES[part].map(choice)}</div>
  </fieldset>`;
}

/** @param {PersonView[]} owners */
function takenBy(owners) {
  const n = owners.length;
  return html`<small>${n > 1 ? t("avatar-shared", { n }) : owners.map(({ name }) => verbatim(name))}</small>`;
}

/** Choices that are made while one is being saved are skipped, but for the last.
 * @param {Room} room @param {Avatar} choice */
async function choose(room, choice) {
  chosen = choice;
  room.redraw();
  if (isSaving) return;
  isSaving = true;
  /** @type {Avatar | undefined} */
  let sent;
  while (chosen && chosen !== sent) {
    sent = chosen;
    const problem = await save(room, sent);
    if (problem && chosen === sent) {
      chosen = null;
      notify(problem);
      room.redraw();
    }
    await new Promise((resolve) => setTimeout(resolve, SAVE_EVERY_MS));
  }
  isSaving = false;
}

/** Gives what went wrong, if anything did.
 * @param {Room} room @param {Avatar} choice @returns {Promise<string | null>} */
async function save({ site, view }, choice) {
  // Older browsers have no AbortSignal.timeout.
  const deadline = new AbortController();
  setTimeout(() => deadline.abort(), SAVE_WITHIN_MS);
  try {
    const response = await fetch(`${site.base}/account/avatar`, {
      method: "POST",
      headers: { Accept: "application/json" },
      // On a device that players share, the seat may not be that of the cookie's player.
      body: new URLSearchParams({ ...choice, player: view.you ?? "" }),
      signal: deadline.signal,
    });
    return response.ok ? null : (await response.json()).message;
  } catch {
    return t("avatar-not-saved");
  }
}
