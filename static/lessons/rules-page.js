// A rules page: its lesson ends by leading on to the rules.

import "./lesson.js";

addEventListener("done", () => {
  const rules = document.getElementById("rules");
  rules?.focus({ preventScroll: true });
  rules?.scrollIntoView();
});
