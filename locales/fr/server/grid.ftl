grid-picture = Une grille de { $size } sur { $size }
