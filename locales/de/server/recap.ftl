recap-replay = Wiederholung
recap-that-night = Der Abend
recap-magazine = Heft
recap-result = Ergebnis
recap-round = Runde { $n }
recap-round-short = R{ $n }
recap-ranks-last =
    Wer vor dem Ende ausscheidet, landet auf dem letzten Platz, egal mit wie vielen Punkten.
recap-see-rankings = Zur Rangliste
recap-called-off = Abgesagt
recap-unknown = Wir finden diese Partie nicht. Vielleicht läuft sie noch.

## In place of a rating

recap-bot = Bot
recap-too-fast = ungewertet

## Speed Painting

recap-the-grids = Die Gitter
recap-grids = Gitter
recap-grid = Gitter { $n }
recap-solution = Die Lösung
recap-grid-points = Punkte für dieses Gitter
recap-points = Punkte
recap-penalty = Abzug
recap-errors = { $n } Fehler
recap-done = Fertig auf dem { $place } Platz, { recap-errors }
recap-unfinished-painting = Nicht fertig
recap-unfinished-gave-up = Aufgegeben
recap-unfinished-away = War weg
recap-unfinished-left = Raus
recap-round-ended =
    { $why ->
        [one-left] Die Runde endete, weil nur noch eine Person malte.
        [raced] Nach der Meldung liefen die Aufzeichnungen der Geister bis zum Ende.
        [time] Die Runde endete, weil die Zeit ablief.
        [gave-up] Die Runde endete, weil die Letzten aufgaben.
        [away] Die Runde endete, weil die Letzten zu lange weg waren.
        [host] Die Spielleitung hat die Runde beendet.
       *[everyone-left] Die Runde endete, weil alle gegangen waren.
    }

## Acuity: how the game ended

recap-beaten = { $rival } hat ein angesagtes Plättchen gefunden: letzter Platz für { $name }.
recap-host-ended = Die Spielleitung hat die Partie beendet.
recap-everyone-left = Alle sind gegangen.
recap-race-all-matched = { $name } ist zuerst alle Plättchen losgeworden.
recap-race-declared = { $name } hat angesagt. Niemand hat rechtzeitig eins der Plättchen gefunden.
recap-race-last-standing = Nur eine Person war noch im Rennen.
recap-race-stuck =
    Kein Treffer und keine Ansage war mehr möglich. Wer am wenigsten übrig hat, gewinnt.
recap-race-idle = Drei Minuten lang gab es keinen Treffer. Wer am wenigsten übrig hat, gewinnt.
recap-tiles = { $n } Plättchen
recap-pile-all-matched = Alle Plättchen wurden gefunden.
recap-pile-stuck =
    { recap-tiles } vor Schluss gab es keinen Treffer mehr, also gilt der Stapel als geschafft.
recap-pile-time = Die Zeit lief { recap-tiles } vor Schluss ab.
recap-pile-given-up = Die Partie wurde { recap-tiles } vor Schluss aufgegeben.
recap-time = Die Zeit: { $time }.
recap-time-added =
    { $n ->
        [one] Das sind { $played } Spielzeit und { $added } für { $n } Fehlgriff.
       *[other] Das sind { $played } Spielzeit und { $added } für { $n } Fehlgriffe.
    }
recap-time-added-so-far = Fehlgriffe haben { $added } gekostet.
recap-board-score =
    { $unplayed ->
        [0] Das Ergebnis ist { $score }: { recap-tiles } im Spielfeld. Weniger ist besser.
       *[other]
            Das Ergebnis ist { $score }: { recap-tiles } im Spielfeld und { $unplayed } nicht
            gespielt. Weniger ist besser.
    }

## Acuity: the picture of one tile's matches

recap-tile-by-tile = Plättchen für Plättchen
recap-board-picture = Das Spielfeld
recap-outline-won = Die durchgezogene Linie zeigt den Treffer, der gewonnen hat.
recap-outline-missed = Gestrichelte Treffer hat niemand gezeigt.
recap-outline-no-other = Es gab keinen anderen Treffer.
recap-outline-none = Es gab keinen Treffer.

## Acuity: a line for each thing that happened to a tile

recap-first-board = { $name } beginnt mit einem Spielfeld aus { $n } Plättchen
recap-gives-up-on = { $name } gibt { recap-tiles } auf
recap-woops =
    { $why ->
        [too-slow] Hoppla! { $name } ist zu langsam.
       *[other] Hoppla! { $name } liegt daneben.
    }
recap-woops-adds =
    { $why ->
        [too-slow] Hoppla! { $name } ist zu langsam, das kostet { $seconds } s.
       *[other] Hoppla! { $name } liegt daneben, das kostet { $seconds } s.
    }
recap-beats-declaration = { $name } findet dieses angesagte Plättchen, damit ist { $rival } raus.
recap-won =
    { $how ->
        [challenge] { $name } per Wette
        [no-turn] { $name } in { $seconds } s, ohne Drehung
       *[other] { $name } in { $seconds } s
    }
recap-won-ahead = { recap-won }, { $gap } s schneller als { $rival }
recap-lays-it = { $name } legt es an
recap-never-matched = Nie gefunden
recap-loses-challenge = { $name } verliert die Wette und ein Plättchen
recap-takes-tile = { $name } bekommt dieses Plättchen
recap-place =
    { $turned ->
        [true] In Zeile { $row }, Spalte { $column }, mit Drehung.
       *[false] In Zeile { $row }, Spalte { $column }.
    }
recap-missed = { $n } übersehen
recap-no-other-match = Kein anderer Treffer
recap-no-match = Kein Treffer
recap-show-round = Plättchen von Runde { $n } zeigen
recap-round-cut = Die Spielleitung beendet Runde { $n }.
recap-round-over = Ende von Runde { $n }.
