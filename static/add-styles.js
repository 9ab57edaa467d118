// Style sheets that come with a module that is loaded on demand.

/** Settled once it applies. @param {string} name of a file in styles/, without its extension */
export function addStyles(name) {
  const href = new URL(`styles/${name}.css`, import.meta.url).href;
  return new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}
