coach-title = Dein Coach
coach-nothing =
    Aus dieser Partie habe ich nichts mit dir zu besprechen. Komm nach deinem nächsten Gitter oder
    Sprint wieder!
coach-see-game = Zum Ergebnis
coach-all-drills = Alle Übungen
coach-drill = Übung: { $title }
# Less than a second is "unter 1 s", which needs no case.
coach-duration =
    { $minutes ->
        [0]
            { $seconds ->
                [0] unter 1 s
               *[other] { $seconds } s
            }
       *[other]
            { $seconds ->
                [0] { $minutes } min
               *[other] { $minutes } min { $seconds } s
            }
    }
