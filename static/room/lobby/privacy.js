// Who sees a room's results, in words.

import { t } from "../../i18n.js";
import { markup, verbatim } from "../../markup.js";

/** @param {import("../../wire.js").RoomView} view */
export function whoSeesResults({ audience, club }) {
  if (!club) return audience === "public" ? t("privacy-public") : t("privacy-players");
  const name = verbatim(club.name);
  return audience === "public"
    ? markup("privacy-public-club", { club: name })
    : markup("privacy-club", { club: name });
}
