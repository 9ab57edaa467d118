club-screen-needs-scripts =
    Il faut JavaScript pour le grand écran, mais pas pour la <a href="{ $address }">page du club</a>.
plaque-record =
    { $kind ->
        [best-night] Meilleure soirée
        [most-wins-in-a-night] Victoires en une soirée
        [winning-streak] Plus longue série
       *[most-wins] Le plus de victoires
    }
plaque-points =
    { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
plaque-wins =
    { $n ->
        [one] { $n } victoire
       *[other] { $n } victoires
    }
