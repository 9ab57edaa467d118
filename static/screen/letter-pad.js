// The letters under the code at /tv, since a TV's own keyboard is slow and covers the page.

const field = /** @type {HTMLInputElement} */ (document.getElementById("code"));
const pad = /** @type {HTMLElement} */ (document.querySelector(".letter-pad"));
const length = Number(field.dataset.length);

/** @param {string} letter none erases the last one */
function type(letter) {
  // A full field holds a code that was refused, and a new letter begins the next try.
  const kept = field.value.length < length ? field.value : "";
  field.value = letter ? kept + letter : field.value.slice(0, -1);
  if (letter && field.value.length === length) field.form?.submit();
}

for (const key of pad.querySelectorAll("button")) {
  if (key.type === "button") key.addEventListener("click", () => type(key.value));
}

// A laptop has real keys, which should work while the pad has the focus.
pad.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (key === "Backspace") type("");
  else if (ctrlKey || metaKey)
    field.focus(); // So that pasting works.
  else if (/^\p{L}$/u.test(key)) type(key.toUpperCase());
});
