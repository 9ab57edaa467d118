// All that club.js loads on demand, for a phone and for a big screen that runs its room.

export { publicVisitorsButton, visitorCards, visitorsNotice } from "./organizer.js";
export { followReception } from "./reception.js";
export { clubButton, clubLink, greeting } from "./visitor.js";
