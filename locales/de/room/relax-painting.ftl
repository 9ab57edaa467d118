## The lobby

relax-pitch = Löst gemeinsam die Gitter eines Hefts, in jeder Reihenfolge und ganz in Ruhe.
relax-how-shared = Alle malen an denselben Gittern, und euer Stand bleibt fürs nächste Mal erhalten.
relax-how-hints =
    Ein Tipp zeigt zuerst auf eine Stelle; frag noch mal nach dem Grund. Eine Bestzeit gibt es nur
    ohne Tipp und ohne Prüfen.
relax-how-keys =
    { $hint } gibt einen Tipp und führt durch die Begründung, { $check } prüft, { $grids } zeigt
    alle Gitter.
