import { register } from "../games/catalog.js";
import { t } from "../i18n.js";
import { html } from "../vendor/lit-html.js";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

function scene(room) {
  const { phase, guess } = room.view;
  const button = (digit) =>
    html`<button class="button" ?disabled=${phase !== "guessing" || !!guess}
      @click=${() => room.send({ type: "guess", digit })}>${digit}</button>`;
  return {
    title: t("closest-title"),
    stage: html`<div class="digits">${DIGITS.map(button)}</div>`,
    dock: html`<p class="status">${guess ? t("closest-guessed", { guess }) : t("closest-guess")}</p>`,
    describe: () => ({}),
  };
}

register("closest", {
  pitch: () => t("closest-pitch"),
  howToPlay: () => [t("closest-goal")],
  fields: () => [
    {
      name: "secret",
      label: t("closest-secret"),
      options: [[null, t("closest-random")], [7, t("closest-seven")]],
    },
    { name: "countdown_s", label: t("closest-countdown"), options: [[0, t("closest-none")]] },
  ],
  loadPlay: async () => (room) => ({ scene: () => scene(room), changed() {}, key: () => false }),
});
