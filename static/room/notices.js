// Words that come and go: a notice over the top bar, and speech for screen readers.

const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
const spoken = /** @type {HTMLElement} */ (document.getElementById("spoken"));

let standing = "";
let fading = 0;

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

/** @param {string} text */
export function notify(text) {
  show(text);
  clearTimeout(fading);
  fading = setTimeout(() => show(standing), 3500);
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
