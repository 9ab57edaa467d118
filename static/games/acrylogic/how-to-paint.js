// What both games say under "How to play".

import { t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";
import { paintKeys } from "./paints.js";

export const HOW_TO_PAINT = [t("paint-how-squares"), t("paint-how-marks")];

export const KEYS = markup("paint-how-keys", {
  paints: verbatim(paintKeys(5)),
  pencil: verbatim(t("key-pencil")),
  aid: verbatim(t("key-aid")),
});
