// <measured-box> tells the style sheets how large it is, as container units do in newer browsers.
//
// It sets --box-width and --box-height on itself, in pixels, before each paint. Whatever lies inside
// can size itself by them. The box's own size must not depend on them, and its style sheet gives it
// a `display` other than inline.

const observer = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const { style } = /** @type {HTMLElement} */ (target);
    style.setProperty("--box-width", `${contentRect.width}px`);
    style.setProperty("--box-height", `${contentRect.height}px`);
  }
});

class MeasuredBox extends HTMLElement {
  connectedCallback() {
    observer.observe(this);
  }

  disconnectedCallback() {
    observer.unobserve(this);
  }
}

customElements.define("measured-box", MeasuredBox);
