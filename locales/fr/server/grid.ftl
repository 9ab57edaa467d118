grid-picture = Une grille de { $size } sur { $size }
grid-picture-row = Ligne { $row } : { $paints }.
grid-picture-wrong = { $paint } (case fausse)
