## What a screen reader says of a square

grid-label = Gitter, { $size } mal { $size }
grid-square = Zeile { $row }, Spalte { $column }: { $paint }
grid-pair = { $number } in { CAPITALIZED($color) }
grid-empty = leer
grid-wrong = Falsch
grid-starter = Vorgegeben und gesperrt
grid-penciled =
    { $n ->
        [0] Keine Notizen
       *[other] Notiert: { $values }
    }
grid-mark =
    { $side ->
        [right] Rechts: { $mark }
        [left] Links: { $mark }
        [below] Unten: { $mark }
       *[above] Oben: { $mark }
    }
grid-sum =
    { $crossed ->
        [true] Summe nicht { $sum }
       *[false] Summe { $sum }
    }
grid-mix =
    { $crossed ->
        [true] Mischung nicht { CAPITALIZED($color) }
       *[false] Mischung { CAPITALIZED($color) }
    }

## The palette

paint-aid = Hilfe
paint-pencil = Notiz
paint-undo = Zurück
paint-redo = Vor
paint-erase = Löschen
paint-unused =
    { $n ->
        [0] Keine Zahl mehr frei
       *[other] Noch frei: { $numbers }
    }
paint-used = { $n }-mal verwendet

## Spoken after a stroke

paint-pencil-on = Notizen an
paint-pencil-off = Notizen aus
paint-removed = { $value } entfernt
paint-erased = Gelöscht
paint-undone = Rückgängig gemacht in Zeile { $row }, Spalte { $column }
paint-redone = Wiederhergestellt in Zeile { $row }, Spalte { $column }

## The player aid

aid-title = Spielhilfe
aid-mixes = Mischungen
aid-mix = { CAPITALIZED($one) } und { CAPITALIZED($other) } ergibt { CAPITALIZED($mix) }
aid-sums = Summen
aid-crossed = Durchgestrichen: nicht 5.
