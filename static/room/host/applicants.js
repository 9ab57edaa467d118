// Those who wait to be let in. Their names show only once the host opens the list.

import { avatar } from "../../avatar.js";
import { t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { askFirst, titledDialog } from "../page/widgets.js";

/**
 * @import { ApplicantView } from "../../wire.js"
 * @import { Room } from "../room.js"
 */

/** So many fit on a big screen, where nothing scrolls. */
const MOST_ON_SCREEN = 8;

/** Without those whom the host has just answered. @param {Room} room */
function waiting(room) {
  const answered = [...room.pending("admit"), ...room.pending("remove")];
  const applicants = room.view.hosting?.applicants ?? [];
  return applicants.filter(({ id }) => !answered.some(({ player }) => player === id));
}

/** @param {Room} room */
export function applicantsButton(room) {
  const n = waiting(room).length;
  if (!n) return nothing;
  return html`<button class="button small yellow" aria-haspopup="dialog" @click=${() => openList(room)}>${t("host-applicants", { n })}</button>`;
}

/** It lies over a phone's title, so that an arrival moves no button. @param {Room} room */
export function applicantsNotice(room) {
  if (!waiting(room).length) return nothing;
  return html`<aside class="waiting-notice" aria-label=${t("host-applicants-title")}>${applicantsButton(room)}</aside>`;
}

/** @param {Room} room */
function openList(room) {
  room.setDialog(() => titledDialog(room, t("host-applicants-title"), list(room)));
}

/** The button for all comes first, where it stays put as the list grows. It lets in only those who
 * are listed, so that no name gets in unread. @param {Room} room */
function list(room) {
  const all = waiting(room);
  if (!all.length) return html`<p>${t("host-no-applicants")}</p>`;
  const listed = room.site.isScreen ? all.slice(0, MOST_ON_SCREEN) : all;
  const n = listed.length;
  const unlisted = all.length - n;
  const label = unlisted ? t("host-admit-listed", { n }) : t("host-admit-all", { n });
  return html`<button class="button green" @click=${() => admit(room, listed)}>${label}</button>
    <ul class="applicants">${listed.map((one) => row(room, one))}</ul>
    ${unlisted ? html`<small>${t("host-more-applicants", { n: unlisted })}</small>` : nothing}`;
}

/** @param {Room} room @param {ApplicantView} applicant */
function row(room, applicant) {
  const name = verbatim(applicant.name);
  const warning = {
    question: markup("host-turn-away-ask", { name }),
    consequence: t("host-turn-away-note"),
    action: t("host-turn-away"),
  };
  const turnAway = () => {
    room.send({ type: "remove", player: applicant.id });
    if (waiting(room).length) openList(room);
  };
  return html`<li>
    <span class="who">${avatar(applicant)}${name}</span>
    <button class="button small" @click=${() => askFirst(room, warning, turnAway)}>${warning.action}</button>
    <button class="button small green" @click=${() => admit(room, [applicant])}>${t("host-admit")}</button>
  </li>`;
}

/** @param {Room} room @param {ApplicantView[]} applicants */
function admit(room, applicants) {
  for (const { id } of applicants) room.send({ type: "admit", player: id });
  if (!waiting(room).length) room.setDialog(null);
}
