// The way to club/, which only a club's room needs.

import { addStyles } from "../add-styles.js";
import { fetchMessages, t } from "../i18n.js";
import { OnDemand } from "./on-demand.js";

const tools = new OnDemand(
  () => [
    import("./club/tools.js"),
    fetchMessages("club-room"),
    addStyles("club-room"),
    addStyles("waiting-notice"),
  ],
  t("club-tools-failed"),
);

/** They are undefined outside a club, and until they have come.
 * @param {import("./room.js").Room} room */
export function clubTools(room) {
  if (!room.view.club) return undefined;
  tools.load(room);
  tools.module?.followReception(room);
  return tools.module;
}
