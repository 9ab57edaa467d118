// The games' controls speak through the room's log. Other pages have none, and behind a modal
// dialog it is inert, so a lesson overhears what they say and repeats it in a log of its own.

const spoken =
  document.getElementById("spoken") ??
  document.body.appendChild(
    Object.assign(document.createElement("div"), { id: "spoken", hidden: true }),
  );

/** @param {() => void} action @returns {string} the last thing said during it */
export function overhear(action) {
  const before = spoken.lastElementChild;
  action();
  const after = spoken.lastElementChild;
  return after === before ? "" : (after?.textContent ?? "");
}
