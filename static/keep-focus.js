// A control that is removed or disabled drops the focus, which leaves a screen reader at the top of
// the page with nothing said.

/** Draws, and gives the focus a new place if that took it away.
 * @param {() => void} draw
 * @param {() => Element | null} preferred without one, it is the nearest heading that is left */
export function keepingFocus(draw, preferred) {
  const holders = [];
  for (let one = document.activeElement; one; one = one.parentElement) holders.push(one);
  draw();
  if (holders[0] === document.body || canHoldFocus(document.activeElement)) return;
  const holder = holders.find(canHoldFocus) ?? document.body;
  focusOn(preferred() ?? holder.querySelector("h2") ?? holder);
}

/** @param {Element | null} element */
export function focusOn(element) {
  if (!(element instanceof HTMLElement)) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** @param {Element | null} element */
function canHoldFocus(element) {
  return (
    !!element?.isConnected &&
    !element.matches("html, body, :disabled") &&
    !element.closest("dialog:not([open])")
  );
}
