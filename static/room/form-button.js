// A button that leaves the room's page by posting a form.

import { html } from "../vendor/lit-html.js";

/** @param {import("./room.js").Room} room
 * @param {string} path below the site's own, such as "/games/7/ghosts"
 * @param {unknown} label @param {string} [classes] such as "red" or "small" */
export function formButton({ site }, path, label, classes = "") {
  return html`<form class="stack" method="post" action="${site.base}${path}">
    <button class="button ${classes}">${label}</button>
  </form>`;
}
