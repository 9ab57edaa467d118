// The first script of every page under test. WebDriver has no way to ask for a page's errors, and
// WebKit logs none while it is driven, so the page keeps them itself.

window.keptErrors = [];

addEventListener(
  "error",
  ({ target, message, filename, lineno, error }) => {
    if (target !== window) keptErrors.push(`${target.src || target.href} did not load`);
    else keptErrors.push(`${error || message} (${filename}:${lineno})`);
  },
  { capture: true },
);

addEventListener("unhandledrejection", ({ reason }) => keptErrors.push(String(reason)));

addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI, sourceFile }) =>
  keptErrors.push(`${violatedDirective} blocked ${blockedURI} (${sourceFile})`),
);

console.error = (...logged) => keptErrors.push(logged.join(" "));
