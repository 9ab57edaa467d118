## The masthead

page-site = Website
page-daily = Tagesrätsel
page-daily-short = Heute
page-rules = Regeln
page-magazines = Hefte
page-rankings = Rangliste
page-nights = Abende
page-sign-in = Anmelden

## Long lists

page-pages = Seiten
page-number = Seite { $n }
page-newer = Neuere
page-older = Ältere
# The sentences that hold such a list keep it out of the dative.
page-more-people =
    { $n ->
        [one] { $n } weitere Person
       *[other] { $n } weitere
    }

## Headings of columns

page-rank = Platz
page-player = Name
page-score = Punkte
page-rating = Wertung
page-total = Gesamt

## Counts

page-games =
    { $n ->
        [one] { $n } Partie
       *[other] { $n } Partien
    }
page-players =
    { $n ->
        [one] { $n } Person
       *[other] { $n } Personen
    }
page-points =
    { $n ->
        [1] { $score } Punkt
       *[other] { $score } Punkte
    }
page-part-of = { $part } von { $whole }
page-game-number = Partie { $n }

## When there is nothing to show

page-pick-a-game = Spiel wählen
page-refused-title = Hoppla
page-refused = Hoppla!
page-back-to-games = Zurück zu den Spielen
page-past-the-end = So viele Seiten hat diese Liste nicht.
