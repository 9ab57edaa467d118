/** Refuses CSS that a supported browser lacks. Biome does all other linting. */

import stylelint from "stylelint";
import { lacking, mdn, neededPrefixes } from "./browser-support.js";

/** Where one of these is missing, the page loses nothing that anybody needs. */
const OPTIONAL = [
  "at-rules.page",
  "properties.accent-color",
  "properties.color-adjust",
  "properties.color-scheme",
  "properties.cursor",
  "properties.font-family.system-ui",
  "properties.forced-color-adjust",
  "properties.overscroll-behavior",
  "properties.overscroll-behavior-y",
  "properties.print-color-adjust",
  "properties.scrollbar-width",
  "properties.text-underline-offset",
  "properties.text-wrap",
  "properties.user-select.all",
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "selectors.file-selector-button",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
];

const ruleName = "gamenight/keywords-and-prefixes";

/** stylelint-browser-compat knows few properties' keywords, and takes every prefix as written. */
const keywordsAndPrefixes = stylelint.createPlugin(ruleName, () => (root, result) => {
  root.walkDecls((node) => {
    const { prop, value, parent } = node;
    const property = mdn.css.properties[prop];
    if (!property) return;
    const report = (message) => stylelint.utils.report({ ruleName, result, node, message });
    const demand = (twin) => {
      if (!parent.some((other) => `${other.prop}: ${other.value}` === twin)) {
        report(`Write "${twin}" before this.`);
      }
    };
    for (const prefix of neededPrefixes(property)) demand(`${prefix}${prop}: ${value}`);
    if (lacking(property) || OPTIONAL.includes(`properties.${prop}`)) return;
    for (const keyword of value.split(/[\s,]+/).filter((word) => property[word]?.__compat)) {
      const browsers = lacking(property[keyword]);
      if (browsers && !OPTIONAL.includes(`properties.${prop}.${keyword}`)) {
        report(`"${prop}: ${keyword}" is missing in ${browsers}.`);
      }
      for (const prefix of neededPrefixes(property[keyword])) {
        demand(`${prop}: ${value.replace(keyword, prefix + keyword)}`);
      }
    }
  });
});

export default {
  plugins: ["stylelint-browser-compat", keywordsAndPrefixes],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [true, { allow: { features: OPTIONAL, partialImplementation: true } }],
    [ruleName]: true,
    // The plugin overlooks container units, nesting, and a combinator inside :not().
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
    "max-nesting-depth": 0,
    "selector-disallowed-list": [/:not\([^()]*[\s>+~]/],
  },
};
