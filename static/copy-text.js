// <copy-text> holds a field, a button that copies it, and a status line that says how that went.
// Its words are in `data-copied` and `data-failed`, so a page needs no messages for it.

customElements.define(
  "copy-text",
  class extends HTMLElement {
    constructor() {
      super();
      this.addEventListener("click", (event) => {
        if (/** @type {Element} */ (event.target).closest("button")) this.copy();
      });
    }

    copy() {
      const field = /** @type {HTMLTextAreaElement} */ (this.querySelector("textarea, input"));
      const status = /** @type {HTMLElement} */ (this.querySelector("[role=status]"));
      field.select();
      // navigator.clipboard is missing on plain http; this older way works everywhere.
      const isCopied = document.execCommand("copy");
      status.textContent = (isCopied ? this.dataset.copied : this.dataset.failed) ?? "";
    }
  },
);
