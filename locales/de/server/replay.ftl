replay-title = Wiederholung: { $game }
replay-result = Das Ergebnis von { $game }

## The controls

replay-back = Zurück
replay-forward = Vor
replay-go = Los
replay-play = Abspielen
replay-pause = Pause
replay-slider = Schritt

## Any game

replay-began = Los!
replay-paused = Die Spielleitung pausiert.
replay-resumed = Es geht weiter.
replay-left-idle = Alle sind weg, und niemand kommt zurück.
replay-ended = Die Partie endet.
replay-abandons = { $name } bricht die Partie ab.
replay-host-abandons = Die Spielleitung bricht die Partie ab.
replay-removed = Die Spielleitung entfernt { $name }.
replay-leaves = { $name } geht.

## Speed Painting

replay-paints = { $name } malt in Zeile { $row }, Spalte { $column }.
replay-pencils = { $name } notiert etwas in Zeile { $row }, Spalte { $column }.
replay-announces =
    { $n ->
        [0] { $name } meldet sich fertig.
        [one] { $name } meldet sich fertig, für { $n } Punkt.
       *[other] { $name } meldet sich fertig, für { $n } Punkte.
    }
replay-announces-late = { $name } meldet sich einen Moment zu spät fertig.
replay-gives-up = { $name } gibt auf.
replay-round-ends =
    { $why ->
        [one-left] Nur eine Person malt noch. Die Gitter werden geprüft.
        [solved] Das Gitter stimmt.
        [raced] Die Aufzeichnungen der Geister sind zu Ende. Die Gitter werden geprüft.
        [time] Die Zeit ist um. Die Gitter werden geprüft.
        [gave-up] Niemand malt mehr. Die Gitter werden geprüft.
        [away] Die Letzten sind zu lange weg. Die Gitter werden geprüft.
        [host] Die Spielleitung beendet die Runde. Die Gitter werden geprüft.
       *[everyone-left] Alle sind gegangen. Die Gitter werden geprüft.
    }
replay-next-grid = Weiter zum nächsten Gitter.
replay-grid-to-come = Gleich beginnt Gitter { $n } von { $grids }.
replay-done = { $points }, fertig

## Relax Painting

replay-relax-checked = Gitter { $n }: geprüft
replay-relax-hinted = Gitter { $n }: ein Tipp
replay-relax-solved = Gitter { $n }: gelöst!
replay-relax-wiped = Gitter { $n }: neu begonnen

## Acuity: what a player does

replay-player-called = { $name } ruft „Ich seh’s!“
replay-player-pointed = { $name } tippt aufs Spielfeld.
replay-player-shown = { $name } zeigt eine Stelle.
replay-player-challenged = { $name } wettet.
replay-player-challenged-late = { $name } wettet einen Moment zu spät.
replay-player-matched = { $name } hat einen Treffer.
replay-player-missed = { $name } liegt daneben.
replay-player-came-back-in = { $name } ist wieder dabei.
replay-player-snatch-missed = { $name } schnappt daneben.
replay-player-declared = { $name } sagt den Sieg an.
replay-player-set-aside = { $name } legt das Plättchen beiseite.
replay-player-call-withdrawn = { $name } zeigt einen nicht erlaubten Treffer und sucht weiter.
replay-wins-tile =
    { $worth ->
        [1] { $name } gewinnt das Plättchen.
       *[other] { $name } gewinnt das Plättchen, das { $worth } Punkte wert ist.
    }
replay-wins-tiles =
    { $worth ->
        [1] { $name } gewinnt das Plättchen und eins von { $rival }.
       *[other]
            { $name } gewinnt das Plättchen, das { $worth } Punkte wert ist, und eins von
            { $rival }.
    }

## Acuity: what happens at the table

replay-table-flipped = Ein Plättchen wird aufgedeckt.
replay-table-all-came-back-in = Alle sind wieder dabei.
replay-table-head-start-ended = Der Vorsprung ist vorbei.
replay-table-snatch-opened = Die Jüngeren dürfen es sich schnappen.
replay-table-round-cut = Die Spielleitung beendet die Runde.
replay-table-held = Ein Plättchen wird gehalten oder zurückgenommen.
replay-table-laid = Das Plättchen wird angelegt.
replay-tile-to-find = Das gesuchte Plättchen
replay-last-tile = Das letzte Plättchen

## Acuity: after a player's name

replay-declares = sagt an
replay-sits-out = setzt aus
replay-has-called = hat gerufen
