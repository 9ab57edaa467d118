// The lobby's advice to the host of a crowd: play the sprint, in which nobody is left watching.

import { t } from "../../i18n.js";
import { paceToKeep } from "../../room/lobby/pace.js";
import { sessionStore } from "../../storage.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { GAMES, settingsAt } from "../catalog.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { LobbyView } from "../../wire.js"
 */

const WITH_ONE_WINNER = ["standard", "points", "race"];

/** It is given in one lobby only. A host who then starts another variation has chosen, and so has
 * one who goes to the sprint and back. @param {Room<LobbyView>} room */
export function sprintOffer(room) {
  const { code, game, game_number } = room.view;
  const key = `sprint offered ${code}`;
  const { variation } = room.settings;
  if (variation === "sprint") sessionStore.set(key, "taken");
  const isDue = (sessionStore.get(key) ?? game_number) === game_number;
  const sprint = GAMES[game].variations.find(({ settings }) => settings.variation === "sprint");
  if (!sprint || !isDue || !WITH_ONE_WINNER.includes(variation)) return nothing;
  sessionStore.set(key, game_number);
  const accept = () =>
    room.send({
      type: "configure",
      settings: { rounds: 1, ...settingsAt(sprint, paceToKeep(room)) },
    });
  const button = html`<button class="button" @click=${accept}>${t("sprint-offer-accept")}</button>`;
  // The big screen's controls have one row, with no room for the reason.
  if (room.site.isScreen) return button;
  return html`<div class="for-newcomers game-advice"><small>${t("sprint-offer")}</small>${button}</div>`;
}
