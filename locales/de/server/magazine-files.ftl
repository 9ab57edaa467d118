file-too-large = Diese Datei ist größer als 1 MB, und mehr darf ein Heft nicht haben.
file-error-at =
    Zeile { NUMBER($line, useGrouping: 0) }, Spalte { NUMBER($column, useGrouping: 0) }: { $cause }

file-is-a-document = Das ist keine reine Textdatei. Speichere sie als Text oder CSV.
file-not-text = Das ist keine Textdatei.
file-no-grid = Hier steht kein Gitter. Ein Gitter beginnt etwa so: „. 4 . { color-green } .“
file-too-many-grids = Ein Heft fasst höchstens { $most } Gitter.
file-bad-beginning =
    Ein Gitter beginnt mit einem Feld („.“), nicht mit „{ $cell }“. Setz „#“ vor eine Anmerkung.
file-bad-size = Eine Zeile mit Feldern muss 3, 4 oder 5 davon haben.
file-long-line = „{ $cell }“ ist zu viel: Diese Zeile braucht { $wanted }.
file-short-line = Diese Zeile ist zu kurz: Sie braucht { $wanted }, mit „-“ für keinen Hinweis.
file-ends-in-grid = Die Datei endet nach { $found } der { $lines } Zeilen dieses Gitters.
file-ends-in-sheet = Die Datei endet, bevor das Gitter, das hier beginnt, alle { $rows } Zeilen hat.
file-not-a-square = „{ $cell }“ steht dort, wo ein Feld („.“) hingehört.
file-square-for-mark =
    Ein Feld steht dort, wo ein Hinweis hingehört. Schreib „-“ für keinen Hinweis.
file-not-a-mark = „{ $cell }“ ist kein Hinweis. Schreib eine Summe, eine Farbe oder „-“ für keinen.
file-no-such-sum = In einem { $size }×{ $size }-Gitter ergeben keine zwei Felder { $sum }.
file-no-such-mix =
    In einem { $size }×{ $size }-Gitter ergeben keine zwei Felder { CAPITALIZED($color) }.
file-outside = „{ $cell }“ liegt außerhalb eines { $size }×{ $size }-Gitters.
file-on-corner = „{ $cell }“ liegt dort, wo vier Felder zusammenstoßen, nicht auf einer Grenze.
file-unplaced =
    Um „{ $cell }“ stehen zu wenige Hinweise, um die Lage des Gitters zu erkennen. Schreib „.“ in
    jedes Feld dieses Gitters oder leere diese Zelle, wenn sie zu keinem gehört.
file-two-readings =
    Das Gitter hier lässt sich auf zwei Arten lesen, weil an zwei seiner Ränder keine Hinweise
    stehen. Schreib „.“ in jedes seiner Felder.

file-line-of-squares = { $squares } Felder und { $borders } Grenzen
file-line-of-borders = { $borders } Grenzen

## Checking the grids

file-grid = Gitter { $number }
file-grid-at-line = Gitter { $number } (Zeile { NUMBER($line, useGrouping: 0) })
file-solutions =
    { $count ->
        [0] { $grid } hat keine Lösung.
        [1] { $grid } hat eine Lösung.
       *[other] { $grid } hat mehrere Lösungen.
    }
file-grid-too-hard = { $grid } zu prüfen dauert zu lange. Fehlt ein Hinweis?
file-out-of-time = Die Zeit zum Prüfen reichte nur bis { $grid }. Teile die Datei auf.
