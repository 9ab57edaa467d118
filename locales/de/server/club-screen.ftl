club-screen-needs-scripts =
    Der große Bildschirm braucht JavaScript. Die <a href="{ $address }">Clubseite</a> nicht.
plaque-record =
    { $kind ->
        [best-night] Bester Abend
        [most-wins-in-a-night] Die meisten Siege an einem Abend
        [winning-streak] Längste Siegesserie
       *[most-wins] Die meisten Siege
    }
plaque-points =
    { $n ->
        [one] { $n } Punkt
       *[other] { $n } Punkte
    }
plaque-wins =
    { $n ->
        [one] { $n } Sieg
       *[other] { $n } Siege
    }
