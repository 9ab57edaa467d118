const button = /** @type {HTMLButtonElement} */ (document.getElementById("print"));
button.disabled = false;
button.addEventListener("click", () => print());
