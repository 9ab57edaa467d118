// For someone who has played without a name, and may now want one. The room then shows it.

import { language, t } from "../../i18n.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { MAX_NAME_LENGTH } from "../page/widgets.js";

/** @import { Room } from "../room.js" */

let problem = "";

/** @param {Room} room @param {string} label says what the name is for */
export function nameForm(room, label) {
  /** @param {SubmitEvent} event */
  const submit = async (event) => {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    problem = await save(room, String(form.get("name")));
    room.redraw();
  };
  return html`<form class="name-form" @submit=${submit}>
    <label for="own-name">${label}</label>
    <input id="own-name" name="name" required maxlength=${MAX_NAME_LENGTH} autocomplete="nickname" dir="auto">
    <button class="button small">${t("hostless-name-save")}</button>
    ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
  </form>`;
}

/** @param {Room} room @param {string} name @returns {Promise<string>} why not, or "" */
async function save({ site, view }, name) {
  try {
    const response = await fetch(
      `${site.base}/account/name?as=${view.you}&language=${language()}`,
      {
        method: "POST",
        headers: { Accept: "application/json" },
        body: new URLSearchParams({ name }),
      },
    );
    return response.ok ? "" : (await response.json()).message;
  } catch {
    return t("hostless-name-not-saved");
  }
}
