// A button that leaves the room's page by posting a form.

import { html } from "../../vendor/lit-html.js";

/** @param {import("../room.js").Room} room
 * @param {string} path below the site's own, such as "/games/7/ghosts"
 * @param {unknown} label @param {string} [classes] such as "red" or "small" */
export function formButton({ site, view }, path, label, classes = "") {
  const address = new URL(`${site.base}${path}`, location.href);
  if (view.you) address.searchParams.set("as", view.you); // Another tab may have switched player.
  return html`<form class="stack" method="post" action=${address.href}>
    <button class="button ${classes}">${label}</button>
  </form>`;
}
