// What a newcomer to a club's room is told, and how they say who they are.

import { t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { MAX_NAME_LENGTH, titledDialog } from "../page/widgets.js";
import { clubLink, isInClub, isJustConfirmed, receptionOf, sendClaim } from "./reception.js";

/** @import { Room } from "../room.js" */

/** For the top of the lobby. A member who came as one needs none. @param {Room} room */
export function greeting(room) {
  const reception = receptionOf(room);
  if (!reception || !room.isMember) return nothing;
  if (isJustConfirmed(room)) return card(welcome(room), clubLink(room, "button small"));
  if (isInClub(room)) return nothing;
  const words = reception.claim
    ? markup("club-room-claimed", { name: verbatim(reception.claim) })
    : markup("club-room-visiting", { club: clubName(room) });
  return card(words, claimButton(room));
}

/** The way for a visitor to say that they are a member. @param {Room} room */
export function claimButton(room) {
  const reception = receptionOf(room);
  if (reception?.status !== "visitor" || !room.isMember) return nothing;
  const label = reception.claim ? t("club-room-claim-again") : t("club-room-played-before");
  return html`<button class="button small" aria-haspopup="dialog" @click=${() => askName(room)}>${label}</button>`;
}

/** @param {unknown} words @param {unknown} button */
function card(words, button) {
  return html`<section class="card club-greeting"><p role="status">${words}</p>${button}</section>`;
}

/** @param {Room} room */
export function welcome(room) {
  const name = room.name(room.view.you);
  return receptionOf(room)?.has_come_back
    ? markup("club-room-welcome-back", { name })
    : markup("club-room-welcome", { name, club: clubName(room) });
}

/** @param {Room} room */
function clubName({ view }) {
  return verbatim(view.club?.name);
}

/** @param {Room} room */
function askName(room) {
  /** @type {string | null} */
  let problem = null;
  /** @param {SubmitEvent} event */
  const submit = async (event) => {
    event.preventDefault();
    const name = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name");
    problem = await sendClaim(room, name);
    if (room.dialog === dialog) room.setDialog(problem ? dialog : null);
  };
  const dialog = () =>
    titledDialog(
      room,
      t("club-room-who"),
      html`<form class="stack" @submit=${submit}>
        <label class="stack">${t("club-room-known-as")}
          <input name="name" required maxlength=${MAX_NAME_LENGTH} dir="auto" autocomplete="off">
        </label>
        ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
        <small>${t("club-room-who-note")}</small>
        <button class="button green">${t("club-room-tell")}</button>
      </form>`,
    );
  room.setDialog(dialog);
}
