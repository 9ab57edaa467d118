// Acuity on the big screen: which show tells which variation.

import { registerShow } from "../../../screen/shows.js";
import { AdvancedSolitaireShow } from "./advanced-solitaire.js";
import { demo } from "./demo.js";
import { nextStep } from "./next-step.js";
import { RaceShow } from "./race.js";
import { SolitaireShow } from "./solitaire.js";
import { SprintShow } from "./sprint.js";
import { StandardShow } from "./standard.js";

/**
 * @import { Room } from "../../../room/room.js"
 * @import { Show } from "../../../screen/shows.js"
 */

/** @type {Record<string, new (room: Room<any>) => Show>} */
const SHOWS = {
  standard: StandardShow,
  points: StandardShow,
  sprint: SprintShow,
  race: RaceShow,
  cooperative: SolitaireShow,
  solitaire: SolitaireShow,
  "advanced-solitaire": AdvancedSolitaireShow,
};

registerShow("acuity", {
  demo,
  nextStep,
  show: (room) => new SHOWS[room.view.settings.variation](room),
});
