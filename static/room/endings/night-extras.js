// What a phone shows at a night's end besides its standings. It is loaded only then.

import { addStyles } from "../../add-styles.js";
import { fetchMessages } from "../../i18n.js";
import { fetchReturnCodes } from "./return-codes.js";

export { bigScreenOffer, seasonCard } from "../../clubs/season-card.js";
export { awardCards } from "./awards.js";
export { foundingOffer } from "./founding-offer.js";
export { returnCodes } from "./return-codes.js";

export const ready = Promise.all([
  addStyles("awards"),
  fetchMessages("season"),
  fetchReturnCodes(),
]);
