## While a tile is hunted

sprint-tile-of = Plättchen { $n } von { $all }
sprint-pass = Passen
sprint-is-passing = gepasst
sprint-you-passed = Hier hast du gepasst.
sprint-back-in = Du darfst wieder.
sprint-you-found =
    { $n ->
        [one] Gefunden, { $place } Platz: { $n } Punkt!
       *[other] Gefunden, { $place } Platz: { $n } Punkte!
    }
sprint-still-looking =
    { $n ->
        [one] { $n } Person sucht noch.
       *[other] { $n } Personen suchen noch.
    }

## Once it is over

sprint-finders = Wer es gefunden hat
sprint-seconds = { $seconds } s
sprint-found-in = In { $seconds } s gefunden.
sprint-not-this-time = Diesmal nicht.
sprint-tile-over = Dieses Plättchen ist durch.
sprint-here-it-is = Hier ist es!
sprint-how-many =
    { $n ->
        [0] Niemand hat es gefunden.
        [one] { $n } Person hat es gefunden.
       *[other] { $n } Personen haben es gefunden.
    }
sprint-fastest =
    { $you ->
        [true] Du warst am schnellsten.
       *[false] { $name } war am schnellsten.
    }
sprint-just-ahead =
    { $close ->
        [true] { $name } war nur { $gap } s schneller.
       *[false] { $name } war einen Hauch schneller.
    }

## Alone

sprint-so-far = Deine Zeit bisher: { $time }.
sprint-unfound-so-far = Das zählt als { $seconds } s. { sprint-so-far }
sprint-done-in = Geschafft in { $time }!
sprint-total-unfound = verpasst
sprint-record-needs =
    Für einen Rekord musst du alle 10 Plättchen mit je 30 Sekunden und ohne Hilfe spielen.
