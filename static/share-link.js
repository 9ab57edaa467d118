// Offers a link to the phone's own ways of sharing. Browsers allow that only on https, so the page
// always has a button that copies it, too.

const button = /** @type {HTMLButtonElement} */ (document.querySelector("button[data-link]"));

button.hidden = !("share" in navigator);
// It rejects when the visitor thinks better of it.
// eslint-disable-next-line no-restricted-properties -- The button shows only where there is one.
button.onclick = () => navigator.share({ url: button.dataset.link ?? "" }).catch(() => {});
