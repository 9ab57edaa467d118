// Clears what this browser kept for whoever has just signed out, such as the editor's drafts.

import { localStore, sessionStore } from "./storage.js";

localStore.clear();
sessionStore.clear();
// Coming back to this page later must not clear the next person's work.
history.replaceState(null, "", location.pathname);
