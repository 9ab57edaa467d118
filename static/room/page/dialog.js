// Opening and closing the room's <dialog>, which Safari before 15.4 and Firefox before 98 lack.

import { html } from "../../vendor/lit-html.js";

/** @type {typeof import("../../vendor/dialog-polyfill.js").default | undefined} */
let polyfill;

// It is fetched as the page loads, since the connection may be gone when a dialog is wanted.
const loading =
  "HTMLDialogElement" in window
    ? null
    : import("../../vendor/dialog-polyfill.js").then((module) => {
        polyfill = module.default;
      });

/** @param {import("../room.js").Room} room @param {unknown} content */
export function dialogElement(room, content) {
  /** @param {Event} event */
  const canceled = (event) => {
    event.preventDefault(); // The next draw closes it, and the polyfill throws on a second close.
    room.setDialog(null);
  };
  // The event comes a moment later, by when the next dialog may have opened.
  const closed = (/** @type {Event} */ { target }) =>
    room.dialog && !(/** @type {HTMLDialogElement} */ (target).open) && room.setDialog(null);
  return html`<dialog class="card" aria-labelledby="dialog-title" @cancel=${canceled} @close=${closed}><div>${content}</div></dialog>`;
}

/** @param {HTMLDialogElement} dialog @param {boolean} isOpen
 * @param {() => void} retry is called if the dialog cannot open yet */
export function setOpen(dialog, isOpen, retry) {
  const isChat = !!dialog.querySelector(".chat-lines");
  dialog.classList.toggle("chat", isChat);
  document.documentElement.classList.toggle("chatting", isChat);
  if (isOpen === dialog.hasAttribute("open")) return;
  if (!isOpen) return dialog.close();
  if (loading && !polyfill) return void loading.then(retry);
  if (polyfill) {
    polyfill.registerDialog(dialog);
    dialog.classList.add("polyfilled");
  }
  // eslint-disable-next-line no-restricted-properties -- The polyfill has added it.
  dialog.showModal();
}
