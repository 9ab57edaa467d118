// The one offer to found a club, at the end of a night outside any.

import { t } from "../../i18n.js";
import { html, nothing } from "../../vendor/lit-html.js";

/** @param {import("../room.js").Room} room @param {string} classes */
export function foundingOffer({ view: { club, night, stands_in_for }, site, isHost }, classes) {
  const people = night?.standings.filter(({ bot }) => !bot).length;
  // A team's games rank nobody, but are counted only if two played.
  const wereSeveral = people ? people > 1 : night?.games;
  if (club || !isHost || stands_in_for || !wereSeveral) return nothing;
  return html`<a class=${classes} href="${site.base}/clubs/new?night=${night?.id}">${t("night-found-club")}</a>`;
}
