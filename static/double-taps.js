// A form is sent once, however often its button is tapped while the answer is on its way.

/** @type {WeakSet<EventTarget>} */
let sent = new WeakSet();

addEventListener("submit", (event) => {
  if (!event.target || event.defaultPrevented) return;
  if (sent.has(event.target)) event.preventDefault();
  sent.add(event.target);
});

// Back may bring this very page out of the browser's cache.
addEventListener("pageshow", () => {
  sent = new WeakSet();
});
