// Keeps the screen on while this page is in a room, and lets it sleep once the night is over.
// A club's big screen asks for the same.

import { SilentVideo } from "./silent-video.js";

/** With no news and no touch for this long, the server has gone or everyone has walked away. */
const IDLE_MS = 30 * 60 * 1000;

class WakeLock {
  /** Null unless it is held or has been asked for. @type {Promise<WakeLockSentinel> | null} */
  #lock = null;

  hold() {
    if (this.#lock) return;
    // eslint-disable-next-line no-restricted-properties -- This class is used only where it exists.
    const lock = navigator.wakeLock.request("screen");
    this.#lock = lock;
    // A browser may refuse it or take it back, as when the battery is low.
    const lost = () => {
      if (this.#lock === lock) this.#lock = null;
    };
    lock.then((held) => held.addEventListener("release", lost), lost);
  }

  release() {
    this.#lock?.then((held) => held.release()).catch(() => {});
    this.#lock = null;
  }
}

// The Wake Lock API is missing on plain http, which is what phones on a home network use.
const keeper = "wakeLock" in navigator ? new WakeLock() : new SilentVideo();
let isWanted = false;
let idling = 0;

function update() {
  clearTimeout(idling);
  if (!isWanted || document.hidden) return keeper.release();
  keeper.hold();
  idling = setTimeout(() => keeper.release(), IDLE_MS);
}

/** Each call counts as news. @param {boolean} wanted */
export function stayAwake(wanted) {
  isWanted = wanted;
  update();
}

addEventListener("roomview", (event) => {
  const view = /** @type {CustomEvent<import("../wire.js").RoomView | null>} */ (event).detail;
  stayAwake(!!view && view.phase !== "night-over");
});
document.addEventListener("visibilitychange", update);
// Safari grants neither way until the page is touched.
for (const gesture of ["touchend", "click", "keydown"]) {
  addEventListener(gesture, update, { capture: true });
}
