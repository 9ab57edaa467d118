// Runs on a big screen, and lists whatever could not be read from the sofa.

() => {
  const SMALLEST_PX_AT_1080 = 28;
  const screen = document.querySelector(".screen").getBoundingClientRect();
  const scale = screen.height / 1080;
  const faults = new Set();
  const describe = (one) =>
    `${one.parentElement.getAttribute("class")} > ${one.localName}.${one.getAttribute("class")} "${one.textContent.trim().slice(0, 40)}"`;
  const isShown = (one) =>
    one.checkVisibility({ visibilityProperty: true }) && !one.closest(".unseen, .confetti, .sprite");
  const sticksOut = (inner, outer, slack) =>
    inner.left < outer.left - slack || inner.right > outer.right + slack ||
    inner.top < outer.top - slack || inner.bottom > outer.bottom + slack;

  for (const one of [...document.querySelectorAll(".screen *")].filter(isShown)) {
    const box = one.getBoundingClientRect();
    const { overflowX, overflowY } = getComputedStyle(one);
    const canScroll = /auto|scroll/.test(overflowX + overflowY);
    const overflows = one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1;
    if (canScroll && overflows) faults.add(`scrolls: ${describe(one)}`);
    const card = one.parentElement.closest(".card")?.getBoundingClientRect();
    if (box.width && sticksOut(box, screen, 1)) faults.add(`is off the screen: ${describe(one)}`);
    else if (box.width && card && sticksOut(box, card, 4 * scale))
      faults.add(`sticks out of its card: ${describe(one)}`);
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: one } = walker.currentNode;
    if (!data.trim() || !isShown(one)) continue;
    const zoom = one.getScreenCTM?.();
    const px = parseFloat(getComputedStyle(one).fontSize) * (zoom ? Math.hypot(zoom.a, zoom.b) : 1);
    if (px / scale < SMALLEST_PX_AT_1080)
      faults.add(`has text of ${Math.round(px / scale)} px: ${describe(one)}`);
    // A long name may be cut short, but not to nothing.
    const isStub = one.scrollWidth > one.clientWidth + 1 && one.clientWidth < 3 * px;
    if (one.matches("bdi") && isStub) faults.add(`leaves no room for a name: ${describe(one)}`);
  }
  if (screen.width < innerWidth - 1 && screen.height < innerHeight - 1)
    faults.add("does not fill the window");
  return [...faults];
}
