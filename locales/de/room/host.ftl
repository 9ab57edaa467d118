host-nameless = die Spielleitung
host-tools-failed = Die Werkzeuge der Spielleitung wurden nicht geladen. Lade die Seite neu.
host-applicants = { $n } vor der Tür

## During a game

host-heading = Spielleitung
host-players = Mitspielende und Einlass
host-pause = Pause
host-more-time = Mehr Zeit für alle
host-end-practice = Proberunde beenden
host-end-round = Runde beenden
host-end-round-ask = Runde beenden?
host-end-round-unrated = Sie endet für alle, ob fertig oder nicht.
host-end-round-rated = Sie endet für alle. Spielt hier noch jemand, wird die Partie nicht gewertet.
host-abandon = Partie abbrechen
host-abandon-ask = Partie abbrechen?
host-abandon-unbegun = Sie endet für alle. Da sie noch nicht begonnen hat, gibt es kein Ergebnis.
host-abandon-no-rivals = Sie endet für alle beim jetzigen Stand.
host-abandon-last = Sie endet für alle, und du landest auf dem letzten Platz.
host-abandon-unrated = Sie endet für alle.
host-abandon-rated = Sie endet für alle und wird nicht gewertet.

## The games to come

host-lineup = Später am Abend
host-line-up = Partie einplanen
host-line-up-note = Die Einstellungen kannst du ändern, wenn sie an der Reihe ist.
host-drop = { $game } streichen
host-night-total = Mit der nächsten Partie sind das { $minutes }.
host-night = Abend für mich planen
host-night-first = { $n } kurze Partien · { $minutes }
host-night-full = { $n } Partien · { $minutes }
host-last-night = Wie letztes Mal
host-last-night-games = { $n } Partien, zuerst { $game }

## Taking over from a host who has walked off

host-ask = Leitung anfragen
host-take-back = Wieder leiten
host-asks =
    { $you ->
        [true] Du möchtest die Leitung übernehmen.
       *[false] { $name } möchte die Leitung übernehmen.
    }
host-asked = Kommt in 30 Sekunden keine Antwort, übernimmst du die Leitung.
host-succession =
    { $you ->
        [true] Du übernimmst in { $clock } s die Leitung, wenn { $host } nicht antwortet.
       *[false] { $name } übernimmt in { $clock } s die Leitung, wenn { $host } nicht antwortet.
    }
host-there = Bist du noch da?
host-takeover = Bist du noch da? { $name } übernimmt in { $clock } s die Leitung.
host-here = Ich bin da
host-stays = { $name } ist noch da und leitet weiter.
host-new =
    { $you ->
        [true] Du leitest jetzt den Raum.
       *[false] { $name } leitet jetzt den Raum.
    }
