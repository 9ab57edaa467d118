// A page with a lesson, which ends by sending the form that it names, or else leads to the rules.

import "./lesson.js";

const lesson = /** @type {import("./lesson.js").GameLesson} */ (
  document.querySelector("game-lesson")
);
import(lesson.dataset.course ?? "").then((course) => {
  lesson.course = course;
});

addEventListener("done", () => {
  const form = document.forms.namedItem(lesson.dataset.form ?? "");
  if (form) return form.submit();
  const rules = document.getElementById("rules");
  rules?.focus({ preventScroll: true });
  rules?.scrollIntoView();
});
