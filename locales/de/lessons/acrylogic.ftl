## A sum

lesson-acrylogic-sum = Summe
lesson-acrylogic-sum-task =
    Eine Zahl zwischen zwei Feldern ist ihre Summe. Tippe aufs „?“, dann auf seine Zahl.
lesson-acrylogic-sum-wrong = 2 und { $number } ergibt { $sum }. Was fehlt von 2 bis 5?
lesson-acrylogic-sum-praise = Genau! 2 und 3 ergibt 5.

## A mix

lesson-acrylogic-mix = Mischung
lesson-acrylogic-mix-task = Eine Farbe zwischen zwei Feldern ist ihre Mischung. Male das „?“ an.
lesson-acrylogic-mix-wrong =
    Gelb und { CAPITALIZED($color) } ergibt { CAPITALIZED($mix) }. Welche Farbe macht aus Gelb Grün?
lesson-acrylogic-mix-praise = Genau! Gelb und Blau ergibt Grün.

## A crossed mark

lesson-acrylogic-cross = Kreuz
lesson-acrylogic-cross-task =
    Durchgestrichen: Die Summe ist nicht 3. Kein Feld gibt es doppelt. Fülle das „?“.
lesson-acrylogic-cross-wrong = 1 und 2 ergibt 3, und das verbietet das Kreuz. Nimm eine andere Zahl.
lesson-acrylogic-cross-taken =
    Die rote 3 gibt es schon, und jedes Paar kommt nur einmal vor. Nimm eine andere Zahl.
lesson-acrylogic-cross-praise = Genau! Nur die rote 1 bleibt übrig.

## In any step

lesson-acrylogic-tap-first-number = Tippe erst auf das Feld mit dem „?“ und wähle dann seine Zahl.
lesson-acrylogic-tap-first-color = Tippe erst auf das Feld mit dem „?“ und wähle dann seine Farbe.
lesson-acrylogic-needs-number = Dieses Feld hat schon seine Farbe. Ihm fehlt noch die Zahl.
lesson-acrylogic-needs-color = Dieses Feld hat schon seine Zahl. Ihm fehlt noch die Farbe.
lesson-acrylogic-where = Das Fragezeichen steht in Zeile { $row }, Spalte { $column }.
lesson-acrylogic-keys = Tasten: Pfeile bewegen, { $digits } und { $letters } malen.

## At the end

lesson-acrylogic-recap-pairs = Fülle das Gitter: jede Zahl einmal in jeder Farbe.
lesson-acrylogic-recap-announce = Im Rennen: Melde dich fertig. Fehler kosten Punkte.
