// Clears what this browser kept for whoever has just left it, such as the editor's drafts.

import { devicePlayers, localStore, sessionStore } from "./storage.js";

const gone = new URLSearchParams(location.search).get("signed-out") ?? "";

for (const store of [localStore, sessionStore]) {
  if (!devicePlayers.length) store.clear();
  else if (!devicePlayers.includes(gone)) {
    // Whatever is kept for one player has their id in its key, after a colon or as `player=`.
    const theirs = store.keys().filter((key) => key.split(/[:=&]/).slice(1).includes(gone));
    for (const key of theirs) store.remove(key);
  }
}
// Coming back to this page later must not clear the next person's work.
history.replaceState(null, "", location.pathname);
