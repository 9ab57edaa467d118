## The lesson

learning-offer = Neu in diesem Spiel?
learning-start = In 30 Sekunden lernen
learning-skip = Kenne ich
learning-title = Einführung
learning-back = Zurück zur Lobby
learning-failed = Die Einführung wurde nicht geladen. Lade die Seite neu.

## Who is ready

learning-all-ready = Alle sind bereit.
learning-tag =
    { $readiness ->
        [new] neu
        [learning] lernt
       *[ready] bereit
    }
learning-busy =
    { $n ->
        [one] { $names } lernt noch.
       *[other] { $names } lernen noch.
    }
learning-new =
    { $n ->
        [one] { $names } kennt das Spiel noch nicht.
       *[other] { $names } kennen das Spiel noch nicht.
    }
learning-many-busy = { $n } Leute lernen noch.
learning-many-new = { $n } Leute kennen das Spiel noch nicht.

## A practice round

practice-badge = Probe
practice-start = Erst zur Probe
practice-over = Das war die Proberunde!
practice-uncounted = Nichts hat gezählt. Jetzt wird es ernst.
practice-real = Richtige Partie starten
practice-lobby = Zurück zur Lobby
practice-waiting = Gleich startet { $name } die richtige Partie.
