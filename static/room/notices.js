// Words that come and go: a notice over the top bar, and speech for screen readers.

const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
const spoken = /** @type {HTMLElement} */ (document.getElementById("spoken"));

let standing = "";
let fading = 0;
let isUnseen = false;

/** @param {string} text */
function paragraph(text) {
  return Object.assign(document.createElement("p"), { textContent: text });
}

/** @param {string} text */
function show(text) {
  if (notice.textContent !== text) notice.replaceChildren(...(text ? [paragraph(text)] : []));
}

/** Stays until it is replaced, or cleared with "". @param {string} text */
export function warn(text) {
  if (text === standing) return;
  standing = text;
  show(text);
}

/** With `untilSeen` it stays until the next tap or key.
 * @param {string} text @param {{untilSeen?: boolean}} options */
export function notify(text, { untilSeen = false } = {}) {
  show(text);
  clearTimeout(fading);
  isUnseen = untilSeen;
  if (!untilSeen) fading = setTimeout(() => show(standing), 3500);
}

for (const input of ["pointerdown", "keydown"]) {
  addEventListener(input, () => isUnseen && notify(notice.textContent ?? ""));
}

/** @param {string} text */
export function say(text) {
  spoken.append(paragraph(text));
  if (spoken.childElementCount > 5) spoken.firstElementChild?.remove();
}

/** Everything behind a modal dialog is inert, and so unheard. @param {Element} holder */
export function speakFrom(holder) {
  if (spoken.parentElement === holder) return;
  spoken.replaceChildren();
  holder.append(notice, spoken);
}
