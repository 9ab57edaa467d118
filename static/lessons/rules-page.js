// A rules page: its lesson ends by leading on to the rules.

import "./lesson.js";

const lesson = /** @type {import("./lesson.js").GameLesson} */ (
  document.querySelector("game-lesson")
);
import(lesson.dataset.course ?? "").then((course) => {
  lesson.course = course;
});

addEventListener("done", () => {
  const rules = document.getElementById("rules");
  rules?.focus({ preventScroll: true });
  rules?.scrollIntoView();
});
