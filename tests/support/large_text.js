// Runs in a page, and lists text that overlaps other text and controls that cannot be reached.

() => {
  const CONTROLS = "a[href], button, input, select, textarea, summary";
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const wordsOf = (one) => one.textContent.trim().replace(/\s+/g, " ").slice(0, 40);
  const describe = (one) => `${one.localName}.${one.classList} "${wordsOf(one)}"`;

  /** An element and all that holds it, innermost first. */
  const lineage = (one) => (one ? [one, ...lineage(one.parentElement)] : []);

  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    lineage(element).every((one) => getComputedStyle(one).clipPath !== "inset(50%)");

  /** What lies on a layer of its own, or scrolls by itself, may pass over other text. */
  function layerOf(element) {
    return lineage(element).find((one) => {
      const { position, overflow, backgroundColor } = getComputedStyle(one);
      const isOpaque = backgroundColor !== "rgba(0, 0, 0, 0)";
      const floats = ["fixed", "sticky"].includes(position) || (position !== "static" && isOpaque);
      return floats || overflow !== "visible";
    });
  }

  function linesOfText() {
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    const range = new Range();
    const lines = [];
    while (walker.nextNode()) {
      const { data, parentElement: element } = walker.currentNode;
      // A grid's marks lie across its squares by design.
      if (!data.trim() || element.closest(".square, .mark") || !isShown(element)) continue;
      range.selectNode(walker.currentNode);
      const layer = layerOf(element);
      for (const { left, right, top, height } of range.getClientRects()) {
        // Letters fill only the middle of their box, so tight lines do not count as touching.
        const middle = { top: top + 0.25 * height, bottom: top + 0.75 * height };
        lines.push({ element, layer, left, right, ...middle });
      }
    }
    return lines;
  }

  function overlaps() {
    const collide = (a, b) =>
      a.element !== b.element && // Text that ends in an ellipsis has two boxes.
      a.layer === b.layer &&
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
      Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
    return linesOfText().flatMap((line, index, lines) => {
      const other = lines.find((one, at) => at < index && collide(line, one));
      return other ? `overlaps: ${describe(line.element)} and ${describe(other.element)}` : [];
    });
  }

  /** Why a finger cannot get to the control once it is scrolled to `block`, if it cannot. */
  function obstacle(control, block) {
    // A script can scroll a box whose overflow is hidden, but a person cannot.
    const stuck = lineage(control.parentElement).map((one) => [one, one.scrollLeft, one.scrollTop]);
    control.scrollIntoView({ block, inline: "center", behavior: "instant" });
    for (const [one, left, top] of stuck) {
      const { overflowX, overflowY } = getComputedStyle(one);
      if (overflowX === "hidden") one.scrollLeft = left;
      if (overflowY === "hidden") one.scrollTop = top;
    }
    const { x, y, width, height } = control.getClientRects()[0];
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!hit) return "is off the screen";
    const isOwn = [control, ...(control.labels ?? [])].some((one) => one.contains(hit));
    return isOwn ? null : `is covered by ${describe(hit)}`;
  }

  function unreachable() {
    return [...scope.querySelectorAll(CONTROLS)]
      .filter((one) => isShown(one) && !one.closest("[inert]"))
      .filter((one) => getComputedStyle(one).pointerEvents !== "none")
      .filter((one) => ["center", "start", "end"].every((block) => obstacle(one, block)))
      .map((one) => `cannot reach: ${describe(one)} ${obstacle(one, "center")}`);
  }

  // The shield against double taps covers a control for only a moment.
  const { classList } = document.documentElement;
  const wasShielded = classList.contains("shielded");
  classList.remove("shielded");
  const faults = [...overlaps(), ...unreachable()];
  classList.toggle("shielded", wasShielded);
  return faults;
}
