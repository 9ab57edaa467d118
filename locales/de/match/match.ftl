match-looking = Wir suchen jemanden für dich …
match-if-nobody = Kommt niemand, spielst du gegen Bots oder Aufzeichnungen etwa deiner Stärke.
match-found = Du spielst gegen { $names }
match-rated = Diese Partie zählt für deine Wertung.
match-against-bots = Sonst kam niemand, also spielst du gegen Bots. Die Partie wird nicht gewertet.
match-against-ghosts =
    { $n ->
        [one]
            Sonst kam niemand, also spielst du gegen die Aufzeichnung einer echten Partie. Das wird
            nicht gewertet.
       *[other]
            Sonst kam niemand, also spielst du gegen Aufzeichnungen echter Partien. Das wird nicht
            gewertet.
    }
match-still-there = Noch da? In { $clock } s geht die Partie ohne dich weiter.
match-here = Ich bin da
match-out = Diese Partie läuft ohne dich weiter.
match-out-why =
    Die Partie ging ohne dich weiter. Wer geht oder zu lange nichts tut, landet auf dem letzten
    Platz.
match-rematch-missed = Die Revanche hat ohne dich begonnen.
match-own-result = Dein Ergebnis
match-deserted =
    { $n ->
        [one] { $name } ist gegangen, also gibt es keine Revanche.
       *[other] Die anderen sind gegangen, also gibt es keine Revanche.
    }
match-someone-looking = Jemand sucht eine Partie. Diese hier verlassen und mitspielen?
match-switch = Mitspielen
match-next = Nächste Partie
match-leave-rated = Du landest auf dem letzten Platz, und das zählt für deine Wertung.
match-leave-unrated = Du kannst nicht in diese Partie zurück, aber deine Wertung bleibt gleich.
