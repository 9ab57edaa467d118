// The first script of every page under test. WebDriver has no way to ask for a page's errors, and
// WebKit logs none while it is driven, so the page keeps them itself.

window.keptErrors = [];

addEventListener(
  "error",
  ({ target, message, filename, lineno, error }) => {
    // A video goes through its sources until one plays.
    if (target instanceof HTMLSourceElement && target.nextElementSibling) return;
    if (target === window) keptErrors.push(`${error || message} (${filename}:${lineno})`);
    else if (target.error) keptErrors.push(`${target.src} does not play: ${target.error.message}`);
    else keptErrors.push(`${target.src || target.href} does not load`);
  },
  { capture: true },
);

addEventListener("unhandledrejection", ({ reason }) => keptErrors.push(String(reason)));

addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI, sourceFile }) =>
  keptErrors.push(`${violatedDirective} blocked ${blockedURI} (${sourceFile})`),
);

console.error = (...logged) => keptErrors.push(logged.join(" "));
