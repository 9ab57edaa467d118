// Style sheets that come with a module which is itself loaded late.

/** Settled once what it styles can be drawn without jumping into shape.
 * @param {string} name of a file in static/styles */
export function loadStyles(name) {
  return new Promise((resolve) => {
    const href = new URL(`../styles/${name}.css`, import.meta.url).href;
    const link = { rel: "stylesheet", href, onload: resolve, onerror: resolve };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}
