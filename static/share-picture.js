// Offers a night's picture to the phone's own ways of sharing. Browsers allow that only on https,
// so the page always has a link to save it, too.

const button = /** @type {HTMLButtonElement} */ (document.querySelector("button[data-picture]"));

/* eslint-disable no-restricted-properties -- The last line asks whether the browser has them. */
async function offer() {
  // Fetched beforehand, since Safari shares only in direct answer to a tap.
  const response = await fetch(button.dataset.picture ?? "");
  const files = [new File([await response.blob()], "game-night.png", { type: "image/png" })];
  button.hidden = !(response.ok && navigator.canShare({ files }));
  // It rejects when the visitor thinks better of it.
  button.onclick = () => navigator.share({ files }).catch(() => {});
}

if ("canShare" in navigator) offer();
