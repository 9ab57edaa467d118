// Changing language, which loads the page again. The seat and any unanswered moves outlast that.

import { language, t } from "../../i18n.js";
import { html, nothing } from "../../vendor/lit-html.js";

/** @type {[code: string, name: string][]} */
const LANGUAGES = JSON.parse(document.getElementById("languages")?.textContent ?? "[]");

/** A big screen keeps its language in its address, since the host's own tab may share its cookies.
 * @param {import("../room.js").Site} site */
export function languageSwitch({ base, code, isScreen }) {
  const [method, action] = isScreen ? ["get", location.pathname] : ["post", `${base}/language`];
  // A shared device needs this once its first player has been removed.
  const query = new URLSearchParams(location.search).has("shared") ? "?shared=1" : "";
  return html`<div class="languages">
    <form method=${method} action=${action} aria-label=${t("language-switch")}>
      ${isScreen ? nothing : html`<input type="hidden" name="back_to" value="/rooms/${code}${query}">`}
      ${LANGUAGES.map(
        ([one, name]) =>
          html`<button name="language" value=${one} lang=${one} translate="no" aria-pressed=${one === language()}>${name}</button>`,
      )}
    </form>
  </div>`;
}
