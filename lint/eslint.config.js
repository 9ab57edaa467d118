/**
 * Refuses JavaScript that a supported browser lacks. Biome does all other linting.
 *
 * The lists are made from MDN's data here, because the plugins for this overlook methods such as
 * `showModal`: they cannot tell what kind of object one is called on. So a member is refused by its
 * name alone, unless that name works on some other kind of object.
 */

import { lacking, mdn } from "./browser-support.js";

const { builtins, classes, operators, regular_expressions: patterns } = mdn.javascript;

/** The parser refuses whatever came after ES2022, so only the gaps up to that are listed. */
const SYNTAX = {
  StaticBlock: classes.static.initialization_blocks,
  "BinaryExpression > PrivateIdentifier.left": classes.private_class_fields_in,
  ":matches(AwaitExpression, ForOfStatement[await=true]):not(:function *)":
    operators.await.top_level,
  "Literal[regex.pattern=/\\(\\?<[=!]/]": patterns.lookbehind_assertion,
  "Literal[regex.flags=/d/]": builtins.RegExp.hasIndices,
};

/** MDN also lists events, options and the like, whose keys have an underscore or an @. */
const namesIn = (group) =>
  Object.entries(group)
    .map(([key, feature]) => [key.replace(/_static$/, ""), feature])
    .filter(([name, feature]) => /^[a-z\d]+$/i.test(name) && feature.__compat);

const missing = (entries) => entries.filter(([, feature]) => lacking(feature));
const present = (entries) => entries.filter(([, feature]) => !lacking(feature));
const because = (feature) => `It is missing in ${lacking(feature)}.`;

const globals = [builtins, mdn.api, mdn.api.Window].flatMap(namesIn);
const owners = [builtins, mdn.api].flatMap(namesIn);
const membersOf = (kinds) => kinds.flatMap(([, owner]) => namesIn(owner));
const workingNames = new Set(present(membersOf(present(owners))).map(([name]) => name));

/** Only everyday kinds of object are asked for, since rare ones share names with our own data. */
function missingMembers(kinds) {
  const members = missing(membersOf(owners.filter(([name]) => kinds.test(name))));
  return [...new Map(members)].filter(([name]) => !workingNames.has(name));
}

const syntax = missing(Object.entries(SYNTAX)).map(([selector, feature]) => ({
  selector,
  message: `This syntax is missing in ${lacking(feature)}.`,
}));

// These count only when called, because `at` is also a good name for a field.
const methods = missingMembers(/^(Array|String|Map|Set|Promise)$/).map(([name, feature]) => ({
  selector: `CallExpression[callee.property.name="${name}"]`,
  message: `${name}() is missing in ${lacking(feature)}.`,
}));

const domMembers = missingMembers(/^(Node|Document|Navigator|Element|HTML.*Element)$/)
  .filter(([name]) => !["capture", "show"].includes(name)) // These are common words.
  .map(([property, feature]) => ({ property, message: because(feature) }));

const staticMembers = present(owners).flatMap(([object, owner]) =>
  missing(namesIn(owner)).map(([property, feature]) => ({
    object,
    property,
    message: because(feature),
  })),
);

const globalNames = [...new Map(missing(globals))].map(([name, feature]) => ({
  name,
  message: because(feature),
}));

const windowMembers = globalNames.map(({ name, message }) => ({
  object: "window",
  property: name,
  message,
}));

export default [
  { ignores: ["static/vendor/dialog-polyfill.js"] }, // It defines the names that are missing.
  {
    languageOptions: { ecmaVersion: 2022 },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      "no-restricted-syntax": ["error", ...syntax, ...methods],
      "no-restricted-globals": ["error", ...globalNames],
      "no-restricted-properties": ["error", ...staticMembers, ...windowMembers, ...domMembers],
    },
  },
];
