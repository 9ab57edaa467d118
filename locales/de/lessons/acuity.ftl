## An edge match

lesson-acuity-edge = Kante
lesson-acuity-edge-task =
    Das große Muster versteckt sich zwischen den Plättchen, egal wie herum. Tippe darauf.
lesson-acuity-edge-hint = Such im hellen Bereich zwei grüne Rauten nebeneinander.
lesson-acuity-edge-praise = Genau, ein Kantentreffer!

## A corner match

lesson-acuity-corner = Ecke
lesson-acuity-corner-task =
    Dieses liegt auf der Seite, wo vier Plättchen zusammenstoßen. Tippe darauf.
lesson-acuity-corner-hint = Schau im hellen Bereich, wo die zwei Sterne oben sind.
lesson-acuity-corner-praise = Genau, ein Ecktreffer!

## A turning match

lesson-acuity-turn = Drehen
lesson-acuity-turn-task = Hier musst du drehen. Tippe auf die linke Hälfte: Kreis über Stern.
lesson-acuity-turn-pick = Tippe auf ein eingekreistes Symbol, um es hereinzuholen. Dann „Zeigen“.
lesson-acuity-turn-hint = Tippe in den hellen Bereich und hol den gelben Stern herein.
lesson-acuity-turn-praise = Genau, ein Drehtreffer!

## After a slip

lesson-acuity-mirrored = Fast, das ist das Spiegelbild. { $hint }
lesson-acuity-elsewhere = Da nicht. { $hint }
lesson-acuity-needs-turn = Richtige Stelle! Tippe jetzt auf den Stern daneben, um ihn hereinzuholen.
lesson-acuity-needs-no-turn =
    Richtige Stelle, aber ohne Drehung. Tippe in der Lupe auf das markierte Symbol.

## In any step

lesson-acuity-point = Schnell, tippe auf die Stelle! Dann drücke „Zeigen“.
lesson-acuity-show = Das war dein „Ich seh’s!“ Drücke jetzt „Zeigen“.
lesson-acuity-find = Finde dieses Muster.
lesson-acuity-found = Gefunden!
lesson-acuity-tile = Gesucht, im Uhrzeigersinn von links oben: { $symbols }.
lesson-acuity-where = Der helle Bereich ist in Zeile { $row }, Spalte { $column }.
lesson-acuity-keys = Tasten: Pfeile bewegen, { $turn } dreht, die Leertaste ruft und zeigt.

## At the end

lesson-acuity-recap-look = Erst schauen! Nach dem Antippen bleiben nur Sekunden zum Zeigen.
lesson-acuity-recap-stakes = Daneben? Warte aufs nächste Plättchen.
lesson-acuity-recap-challenge = Kein Treffer? Drücke „Wette“.

## What is different in a sprint

lesson-acuity-sprint-show = Drücke jetzt „Zeigen“.
lesson-acuity-sprint-quick =
    Finde jedes Plättchen möglichst schnell: an Kante, Ecke oder mit Drehung.
lesson-acuity-sprint-stakes = Daneben? Warte kurz und versuch’s noch mal.
lesson-acuity-sprint-pass = Nichts zu sehen? Drücke „Passen“.
