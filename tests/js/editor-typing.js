import { readFileSync } from "node:fs";
import { Cursor } from "../../static/games/acrylogic/editor/cursor.js";
import { Draft } from "../../static/games/acrylogic/editor/draft.js";
import { press } from "../../static/games/acrylogic/editor/keys.js";
import { addMessages } from "../../static/i18n.js";

/** Once in a test file, since a page has one language for life. */
export function usePaintsOf(code) {
  const file = new URL(`../../locales/${code}/common/paints.ftl`, import.meta.url);
  addMessages(code, readFileSync(file, "utf8"));
}

/** Types into a blank grid, and gives the first five borders. A number among the
 * keys is a wait, "^z" is Ctrl+Z, and "н@KeyY" also says where the key is. */
export function typed(keys, size = 4) {
  const cursor = new Cursor(
    new Draft("draft", { id: null, title: "", grids: [{ size, marks: [] }] }),
  );
  let timeStamp = 0;
  for (const one of keys) {
    if (typeof one === "number") timeStamp += one;
    else {
      const [key, code = ""] = one.replace("^", "").split("@");
      const target = { matches: () => false };
      press(cursor, { key, code, ctrlKey: one[0] === "^", timeStamp, target });
    }
  }
  const marks = cursor.borders.slice(0, 5).map((between) => cursor.markOn(between));
  return marks.map((mark) => (mark ? `${mark.crossed ? "x" : ""}${mark.value}` : "-")).join(" ");
}

/** What each key from A to Z enters before a 3, for those that do anything. */
export function meanings() {
  const all = [..."abcdefghijklmnopqrstuvwxyz"].map((key) => [key, typed([key, "3"], 5)]);
  const used = all.filter(([, marks]) => marks !== "3 - - - -");
  return Object.fromEntries(used.map(([key, marks]) => [key, marks.split(" ")[0]]));
}
