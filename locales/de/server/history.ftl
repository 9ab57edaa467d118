## Rankings

rankings-title = Rangliste für { $game }
rankings-games = Spiele
rankings-periods = Zeiträume
rankings-all-time = Gesamt
rankings-higher = Höher
rankings-lower = Tiefer
rankings-afresh = Jedes Jahr und jeden Monat fangen alle neu an.
rankings-empty = Noch keine gewerteten Partien
rankings-empty-note =
    Spiel { $game } mit mindestens einer weiteren Person, dann steht ihr beide hier.

## Records

rankings-records = Rekorde
rankings-records-title = Rekorde: { $contest }
rankings-contests = Disziplinen
rankings-full-clear = Restlos geschafft
rankings-records-note =
    Der Bestwert jeder Person oder Gruppe mit dem üblichen Stapel. Ein Stern heißt: restlos
    geschafft, kein Plättchen blieb übrig.
rankings-no-record = Noch kein Rekord
rankings-no-record-note = Wer { $contest } zuerst schafft, hält ihn.
rankings-no-such-contest = Für dieses Spiel gibt es keine Rekorde.

## A player's page

history-peak = Beste Wertung
history-won = Siege
history-tied = Remis
history-lost = Verloren
history-accuracy = Genauigkeit
history-percent = { $n } %
history-seconds = { $seconds } s
history-chart =
    { $n ->
        [one] Die Wertung ging in { $n } gewerteten Partie von { $first } auf { $last }
       *[other] Die Wertung ging in { $n } gewerteten Partien von { $first } auf { $last }
    }
history-chart-point = Partie { $n }: { $rating }
history-chart-start = Start
history-chart-by-game = Nach Partie
history-chart-by-date = Nach Datum
history-games = Partien
history-against = { $points } gegen { $names }
history-with = mit dabei: { $names }
history-download =
    Lade all diese Partien <a href="{ $csv }">als CSV</a> oder <a href="{ $json }">als JSON</a>
    herunter.
history-empty = Noch keine Partien
history-empty-note = Jede beendete Partie erscheint hier.

## Opponents

history-rivals = Direkter Vergleich
history-rivals-of = { $name } im direkten Vergleich
history-all-rivals = Alle Vergleiche
history-opponent = Gegen
history-more-often = Häufiger
history-less-often = Seltener

## What a game counted for

history-unrated = Ungewertet. { $reason }
history-why-unrated = Warum keine Wertung?
history-why-less = Zählt die Partie voll?
history-counted-less =
    { $why ->
        [short] Diese Partie zählte weniger: Sie war kurz.
        [repeat]
            Diese Partie zählte weniger: Sie war eine Revanche, bei der dieselben gewannen wie zuvor
            an dem Tag.
       *[both]
            Diese Partie zählte weniger: Sie war kurz und eine Revanche, bei der dieselben gewannen
            wie zuvor an dem Tag.
    }
history-counted-nothing =
    { $why ->
        [short] Diese Partie hat keine Wertung verändert: Sie war zu kurz.
        [repeat]
            Diese Partie hat keine Wertung verändert: Sie war eine Revanche, bei der dieselben
            gewannen wie zuvor an dem Tag.
       *[both]
            Diese Partie hat keine Wertung verändert: Sie war kurz und eine Revanche, bei der
            dieselben gewannen wie zuvor an dem Tag.
    }

## Why a seat was empty at the end, as a label beside one name

history-departure-left = Früher gegangen
history-departure-removed = Von der Spielleitung entfernt
history-departure-abandoned = Partie abgebrochen
history-departure-never-came = Nicht erschienen
history-as-sentence = { $label }.

history-absent-left =
    { $n ->
        [one] { $names } ist früher gegangen.
       *[other] { $names } sind früher gegangen.
    }
history-absent-removed = Die Spielleitung hat { $names } entfernt.
history-absent-never-came =
    { $n ->
        [one] { $names } ist nicht erschienen.
       *[other] { $names } sind nicht erschienen.
    }
history-absent-abandoned =
    { $n ->
        [one] { $names } hat die Partie abgebrochen.
       *[other] { $names } haben die Partie abgebrochen.
    }

## Past nights

nights-title = Frühere Abende
nights-won-by = Sieg für { $names }
nights-played-by = Dabei: { $names }
nights-size = { $games }, { $players }
nights-empty = Noch keine Abende
nights-empty-note =
    Alle Partien in einem Raum ergeben einen Abend. Er erscheint hier, sobald mindestens zwei eine
    Partie beendet haben.
nights-host-one = Einen ausrichten
nights-unknown = Diesen Abend gibt es nicht.

## One night

nights-recap = Rückblick auf einen Abend
nights-night-of = Der Abend vom { $date }
nights-standings = Stand
nights-wins = { $wins } von { $games } gewonnen
nights-no-points = Dafür gab es keine Punkte.
nights-earlier = Frühere Partien
nights-later = Spätere Partien
nights-no-games = An diesem Abend wurde keine Partie beendet.
nights-share = Diese Seite teilen
nights-all = Alle früheren Abende
nights-points = So kommen die Punkte zustande
nights-points-table = Punkte, Partie für Partie
nights-place = { $place } von { $n }
nights-points-note =
    Jede Partie bringt bis zu 100 Punkte: Je mehr Leute du schlägst, desto mehr bekommst du.
