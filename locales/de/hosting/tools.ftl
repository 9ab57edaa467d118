## The switches

host-lock = Raum abschließen, damit niemand mehr dazukommt
host-list = Raum für alle auf der Startseite zeigen
host-list-private = Ein Raum mit privaten Ergebnissen kann dort nicht stehen.
host-players-only = Nur wer hier mitspielt, sieht die Ergebnisse
host-players-only-note =
    Die Partien werden dann nicht gewertet. Das lässt sich ändern, bis die erste beginnt.
host-audience-fixed = Hier wurde schon gespielt, daher lässt sich das nicht mehr ändern.
host-approve = Mich fragen, bevor jemand dazukommt
host-hide-code = Raumcode vor allen anderen verbergen
host-generated-names = Allen einen Fantasienamen geben
host-chat = Chat erlauben
host-cheers = Reaktionen erlauben
host-standing-in =
    Du vertrittst { $name }. Das hier darfst du erst ändern, wenn { $name } zehn Minuten weg ist.
host-spreadsheet = Tabelle des Abends herunterladen

## One player

host-rename = Umbenennen
host-real-name = Beigetreten als { $name }.
host-new-name = Neuer Name
host-rename-note = Er gilt in diesem Raum und in dessen Verlauf. Die Person erfährt davon.
host-mute = Für alle stumm: kein Chat, keine Reaktionen
host-gone = Nicht mehr da
host-gone-note = Diese Person ist nicht mehr im Raum.
host-remove = Entfernen
host-remove-ask = Wirklich entfernen?
host-remove-yes = Entfernen
host-remove-note =
    { $rated ->
        [true] Die Person kann nicht in diesen Raum zurück. Diese Partie wird dann nicht gewertet.
       *[false] Die Person kann nicht in diesen Raum zurück.
    }
host-remove-bot = Der Bot landet in dieser Partie auf dem letzten Platz.
host-hand-over = Leitung übergeben
host-hand-over-ask = Leitung übergeben?
host-hand-over-yes = Übergeben
host-hand-over-note = Diese Person leitet dann den Raum, und du nicht mehr.

## Those who wait to be let in

host-applicants-title = Vor der Tür
host-no-applicants = Gerade wartet niemand.
host-more-applicants = Und noch { $n }.
host-admit = Einlassen
host-admit-all =
    { $n ->
        [one] Alle einlassen
       *[other] Alle { $n } einlassen
    }
host-admit-listed = Diese { $n } einlassen
host-turn-away = Abweisen
host-turn-away-ask = { $name } abweisen?
host-turn-away-note =
    Die Person kann nicht noch einmal fragen. Stört nur der Name, lass sie ein und benenne sie um.

## Who is stuck

host-stuck = Hilfe für { $n }?
host-nobody-stuck = Niemand hängt fest
host-at-work = { $n } bei der Arbeit · Zeit ohne Fortschritt
host-mistakes = { $n } Fehler
host-show-board = Rätsel
host-show-class = Wer hängt fest
