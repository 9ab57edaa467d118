// Marks the element that a keyboard has given the focus to with [data-keyboard-focus]. It stands in
// for :focus-visible, on which `matches` throws in older browsers.

let isTyping = false;

addEventListener("keydown", () => (isTyping = true), { capture: true });
addEventListener("pointerdown", () => (isTyping = false), { capture: true });

for (const type of ["focusin", "focusout"]) {
  addEventListener(type, ({ target }) => {
    if (target instanceof Element)
      target.toggleAttribute("data-keyboard-focus", type === "focusin" && isTyping);
  });
}
