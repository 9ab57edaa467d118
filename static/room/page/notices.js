// Words that come and go: a notice over the top bar, and speech for screen readers.

import { render } from "../../vendor/lit-html.js";

/** @import { Words } from "../../markup.js" */

const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
const spoken = /** @type {HTMLElement} */ (document.getElementById("spoken"));

let standing = "";
/** What waits for the next tap or key, and so comes back after a warning. @type {Words} */
let unseen = "";
let fading = 0;

/** @param {Words} words */
function paragraph(words) {
  const element = document.createElement("p");
  render(words, element);
  return element;
}

/** @param {Words} words */
function show(words) {
  const next = paragraph(words);
  if (notice.textContent === next.textContent) return;
  notice.textContent = "";
  if (words) notice.append(next);
}

/** Stays until it is replaced, or cleared with "". @param {string} text */
export function warn(text) {
  if (text === standing) return;
  standing = text;
  show(text || unseen);
}

/** With `untilSeen` it stays until the next tap or key.
 * @param {Words} words @param {{untilSeen?: boolean}} options */
export function notify(words, { untilSeen = false } = {}) {
  show(words);
  clearTimeout(fading);
  unseen = untilSeen ? words : "";
  if (!untilSeen) fading = setTimeout(() => show(standing), 3500);
}

for (const input of ["pointerdown", "keydown"]) {
  addEventListener(input, () => unseen && notify(unseen));
}

/** @param {Words} words */
export function say(words) {
  spoken.append(paragraph(words));
  if (spoken.childElementCount > 5) spoken.firstElementChild?.remove();
}

/** Everything behind a modal dialog is inert, and so unheard. @param {Element} holder */
export function speakFrom(holder) {
  if (spoken.parentElement === holder) return;
  spoken.textContent = "";
  holder.append(notice, spoken);
}
