## How to play, in the lobby

paint-demo-squares = Gebt jedem Feld eine Zahl und eine Farbe. Keine zwei Felder sind gleich.
paint-demo-sum = Eine Zahl zwischen zwei Feldern ist ihre Summe: 3 + 1 = 4.
paint-demo-mix = Eine Farbe zwischen zwei Feldern ist ihre Mischung: Gelb und Blau ergibt Grün.
paint-demo-race = Wer zuerst fertig ist, bekommt die meisten Punkte. Fehler kosten!
paint-demo-together = Alle malen am selben Gitter. Lasst euch Zeit!

## The key to the marks

paint-key-sum = Summe
paint-key-mix = Mischung
paint-key-crossed = das nicht
paint-key-pairs = Jede Zahl gibt es in jeder Farbe einmal.

## The race

speed-show-painting = Noch { $n } am Malen
speed-show-announces = ist fertig: { $place } Platz!
speed-show-with-others = und noch { $n } sind fertig!
speed-show-closing = Die Hälfte ist fertig. Tempo!
speed-show-awaited =
    { $n ->
        [one] Wir warten, bis { $n } Person zurück ist
       *[other] Wir warten, bis { $n } Personen zurück sind
    }

## The review

speed-show-brushes-down = Pinsel weg!
speed-show-took = { $place } Platz, in { $clock }. Stimmt alles?
speed-show-close-call = { $place } Platz, nur { $gap } s später!
speed-show-right = Makellos!
speed-show-takes-it = holt hier die meisten Punkte!
speed-show-batch = Wir prüfen { $from } bis { $to }
speed-show-shared = Bei diesem Gitter liegen { $n } gleichauf!
speed-show-nobody-announced = Hier wurde niemand fertig
speed-show-nobody-scored = Dieses Gitter hat alle besiegt!
speed-show-ready =
    { $n ->
        [0] Tippt auf „Bereit“
       *[other] { $n } von { $of } bereit
    }

## Relax Painting

relax-show-progress = { $n } von { $of } gelöst
relax-show-solved = Gitter { $round } ist gelöst.
relax-show-saved = Euer Stand ist fürs nächste Mal gespeichert.
