## Runs side by side, with a column for each player

runs-title = Im Vergleich
runs-leg =
    { $leg ->
        [grid] Gitter { $n }
       *[tile] Plättchen { $n }
    }
runs-unfinished =
    { $leg ->
        [grid] Nicht fertig
       *[tile] Kein Treffer
    }
runs-errors = { $n } Fehler
runs-seconds = { $seconds } s
runs-fastest = Bestzeit
runs-total = Gesamt
runs-same-time = { $name } war genauso schnell wie du.
runs-ahead =
    { $n ->
        [one] Du warst { $gap } schneller als der Geist.
       *[other] Du warst { $gap } schneller als der beste Geist.
    }
runs-behind = { $name } war { $gap } schneller.
