// Pulling down on a phone must not reload the game.
//
// The page itself never scrolls, only boxes within it do. A pull that no box has use for would
// reach the page, and Safari 15 has no overscroll-behavior to stop it, so it is canceled here.

/** Canceling a smaller move would lose the tap of an unsteady finger. */
const TAP_SLOP_PX = 6;

/** Where a finger came down, if a pull from there would reach the page.
 * @type {{x: number, y: number} | null} */
let start = null;

/** @param {EventTarget} target */
function isScrolled(target) {
  return target instanceof Element && target.scrollTop > 0;
}

addEventListener(
  "touchstart",
  (event) => {
    const { clientX: x, clientY: y } = event.touches[0];
    // Two fingers zoom, and one must then be free to move around the enlarged page.
    const isZooming = event.touches.length > 1 || (window.visualViewport?.scale ?? 1) > 1.01;
    start = isZooming || event.composedPath().some(isScrolled) ? null : { x, y };
  },
  { passive: true },
);

addEventListener(
  "touchmove",
  (event) => {
    if (!start || !event.cancelable) return;
    const { clientX, clientY } = event.touches[0];
    const [across, down] = [Math.abs(clientX - start.x), clientY - start.y];
    if (down > Math.max(TAP_SLOP_PX, across)) event.preventDefault();
  },
  { passive: false },
);
