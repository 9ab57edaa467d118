import { register } from "../games/catalog.js";
import { html } from "../vendor/lit-html.js";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

function scene(room) {
  const { phase, guess } = room.view;
  const button = (digit) =>
    html`<button class="button" ?disabled=${phase !== "guessing" || !!guess}
      @click=${() => room.send({ type: "guess", digit })}>${digit}</button>`;
  return {
    title: "Closest",
    stage: html`<div class="digits">${DIGITS.map(button)}</div>`,
    dock: html`<p class="status">${guess ? `You guessed ${guess}.` : "Guess the digit."}</p>`,
    describe: () => ({}),
  };
}

register("closest", {
  pitch: () => "Guess the secret digit.",
  howToPlay: () => ["The closest guess wins."],
  fields: () => [
    { name: "secret", label: "Secret", options: [[null, "A random one"], [7, "Seven"]] },
    { name: "countdown_s", label: "Countdown", options: [[0, "None"]] },
  ],
  play: (room) => ({ scene: () => scene(room), changed() {}, key: () => false }),
});
