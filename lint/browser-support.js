/** What the browsers in .browserslistrc can do, according to MDN's compatibility data. */

import mdn from "@mdn/browser-compat-data" with { type: "json" };
import browserslist from "browserslist";

export { mdn };

const BROWSERS = browserslist(undefined, { path: import.meta.dirname }).map((entry) => {
  const [name, version] = entry.split(" ");
  return { name: name === "ios_saf" ? "safari_ios" : name, version: Number.parseFloat(version) };
});

/** MDN's statements about a feature that hold in one of our browsers. */
function statements(feature, { name, version }) {
  const number = (release) => Number.parseFloat(String(release).replace("≤", ""));
  return [feature.__compat.support[name]]
    .flat()
    .filter((one) => !one.flags && !one.alternative_name)
    .filter((one) => number(one.version_added) <= version)
    .filter((one) => !(number(one.version_removed) <= version));
}

/** The browsers that lack a feature, such as "chrome 85, firefox 91". It is empty if none does. */
export function lacking(feature) {
  return BROWSERS.filter((browser) => statements(feature, browser).length === 0)
    .map(({ name, version }) => `${name} ${version}`)
    .join(", ");
}

/** The vendor prefixes without which one of the browsers does not know a feature. */
export function neededPrefixes(feature) {
  const prefixes = BROWSERS.map((browser) => statements(feature, browser))
    .filter((found) => found.length > 0 && found.every(({ prefix }) => prefix))
    .map(([{ prefix }]) => prefix);
  return [...new Set(prefixes)];
}
