daily-grid = { $size }×{ $size }, { $level }
daily-grid-terms =
    Die Uhr startet, sobald das Gitter erscheint, und nichts hält sie an. Eine falsche Meldung
    kostet { $penalty } Sekunden, und du hast höchstens { $minutes } Minuten.
daily-sprint = Sprint, { $tiles } Plättchen
daily-sprint-terms =
    Deine Zeit ist die Summe für alle Plättchen. Eins, das du nicht findest, zählt als { $seconds }
    Sekunden.
daily-no-such-day = Für diesen Tag gibt es kein Tagesrätsel.
daily-rank = { $rank } von { $of }

## The text to share

daily-share-title =
    { $late ->
        [true] Game Night, Tagesrätsel: { $day } (nachgespielt)
       *[false] Game Night, Tagesrätsel: { $day }
    }
daily-share-puzzle = { $game }: { $puzzle }

## The page of a day

daily-title = Tagesrätsel
daily-lead =
    Zwei Rätsel am Tag, für alle dieselben, mit je einem Versuch. Schaff eins davon und starte eine
    Serie.
daily-past-day = Dieser Tag ist vorbei. Du kannst ihn einmal nachspielen, ohne Tabelle und Serie.
daily-to-today = Zurück zu heute
daily-to-the-day = Zum Tagesrätsel
daily-streak =
    { $n ->
        [one] Tag { $n }
       *[other] { $n } Tage in Folge
    }
daily-streak-kept = Heute zählt für deine Serie. Komm morgen wieder, für Tag { $n }.
daily-streak-at-stake = Schaff heute eins der Rätsel, damit deine Serie weitergeht.
daily-all-played =
    Das war’s für heute. Morgen gibt es zwei neue Rätsel, und frühere Tage findest du unten.
daily-best-streak =
    { $n ->
        [one] Deine längste Serie: { $n } Tag.
       *[other] Deine längste Serie: { $n } Tage.
    }
daily-next-in-hours =
    { $n ->
        [one] Neue Rätsel gibt es in etwa { $n } Stunde.
       *[other] Neue Rätsel gibt es in etwa { $n } Stunden.
    }
daily-next-in-minutes =
    { $n ->
        [one] Neue Rätsel gibt es in { $n } Minute.
       *[other] Neue Rätsel gibt es in { $n } Minuten.
    }
daily-name-offer = Du stehst in der Tabelle! Unter welchem Namen?
daily-name-save = Speichern

## One game's card

daily-puzzle = { CAPITALIZED($puzzle) }
daily-play = Spielen
daily-play-game = { $game } spielen
daily-go-back = Fortsetzen
daily-under-way = Dein Versuch hat begonnen, und seine Uhr läuft.
daily-gave-up = Du hast vor dem Ende aufgehört, daher gibt es keine Zeit.
daily-ran-out = Die Uhr war abgelaufen, bevor du fertig warst, daher gibt es keine Zeit.
daily-played-later = Du hast es nachgespielt, daher zählt es weder für Tabelle noch Serie.
daily-taken-off = Die Serververwaltung hat diese Zeit aus der Tabelle genommen.
daily-none-that-day = Für dieses Spiel gab es an dem Tag kein Rätsel.
daily-look-back = Deine Partie ansehen
daily-share = Ergebnis teilen
daily-share-label = Dein Ergebnis, das nichts verrät
daily-copy = Kopieren

## The tables

daily-tables-today = Die Zeiten von heute
daily-tables-then = Die Zeiten von damals
daily-table-title = { $game }: Zeiten im Tagesrätsel
daily-in-club = Das Tagesrätsel von heute
daily-whose-table = Wessen Zeiten
daily-everyone = Alle
daily-no-times =
    { $today ->
        [true] Heute hat noch niemand eine Zeit vorgelegt.
       *[false] An dem Tag hat niemand eine Zeit vorgelegt.
    }
daily-too-fast = Zu schnell für einen Menschen

## The calendar

daily-past-days = Frühere Tage
daily-past-days-note =
    Eins verpasst? Wähle einen Tag und spiel ihn nach. Er zählt weder für Tabelle noch Serie.
daily-calendar-day =
    { $mark ->
        [counted] { $day }: am selben Tag geschafft
        [tried] { $day }: gespielt
       *[open] { $day }: nicht gespielt
    }
daily-key-counted = Am selben Tag geschafft
daily-key-tried = Gespielt
daily-earlier = Früher
daily-later = Später

## Before a newcomer's attempt

daily-new-to = Neu bei { $game }?
daily-one-attempt =
    Für das heutige Rätsel hast du nur einen Versuch. Die Einführung dauert eine halbe Minute und
    läuft ohne Uhr.
daily-teach-me = Erst erklären
daily-start = Uhr starten
