// All that hosting.js loads on demand, for a phone and for a big screen that runs its room.

export { applicantsButton, applicantsNotice } from "./applicants.js";
export { classScene } from "./class-list.js";
export { openPlayer, playerButtons } from "./players.js";
export { playersAndSwitches, spreadsheetLink, switches } from "./switches.js";
