// Plays, steps and scrubs a replay by fetching its frames. Without this, each step is a page.

const SHORTEST_WAIT_MS = 150;
const LONGEST_WAIT_MS = 1500;
const SPEED = 3;

const form = /** @type {HTMLFormElement} */ (document.querySelector(".transport"));
const slider = /** @type {HTMLInputElement} */ (form.querySelector("input"));
const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
const backTo = /** @type {HTMLInputElement} */ (document.querySelector("[name=back_to]"));
const language = document.documentElement.lang;

let playing = false;
let fetching = false;
let next = 0;

const frame = () => /** @type {HTMLElement} */ (document.getElementById("frame"));

/** One request at a time, always for wherever the slider is by then. */
async function catchUp() {
  if (fetching) return;
  fetching = true;
  try {
    while (frame().dataset.step !== slider.value) {
      const response = await fetch(`?step=${slider.value}&bare=1&language=${language}`);
      if (!response.ok) throw new Error(response.statusText);
      frame().outerHTML = await response.text();
    }
    history.replaceState(null, "", `?step=${slider.value}`);
    backTo.value = backTo.value.split("?")[0] + location.search; // For the language switch.
  } catch {
    setPlaying(false);
  }
  fetching = false;
  if (slider.value === slider.max) setPlaying(false);
  if (!playing) return;
  const wait = Number(frame().dataset.wait) / SPEED;
  next = setTimeout(() => move(1), Math.min(Math.max(wait, SHORTEST_WAIT_MS), LONGEST_WAIT_MS));
}

/** @param {number} steps */
function move(steps) {
  slider.valueAsNumber += steps;
  catchUp();
}

/** @param {boolean} on */
function setPlaying(on) {
  playing = on;
  clearTimeout(next);
  button.textContent = (on ? button.dataset.pause : button.dataset.play) ?? "";
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  setPlaying(!playing);
  if (playing) move(slider.value === slider.max ? -slider.valueAsNumber : 1);
});
slider.addEventListener("input", () => {
  setPlaying(false);
  catchUp();
});
for (const link of form.querySelectorAll("a")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    setPlaying(false);
    move(link.rel === "next" ? 1 : -1);
  });
}
setPlaying(false);
