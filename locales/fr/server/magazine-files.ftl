file-too-large = Ce fichier dépasse 1 Mo, la limite pour un magazine.
file-error-at =
    Ligne { NUMBER($line, useGrouping: 0) }, colonne { NUMBER($column, useGrouping: 0) } :
    { $cause }

## Causes

file-is-a-document = ce fichier n’est pas du texte brut. Enregistrez-le au format texte ou CSV.
file-not-text = ce n’est pas un fichier texte.
file-no-grid = il n’y a pas de grille ici. Une grille commence ainsi : « . 4 . { color-green } . »
file-too-many-grids = un magazine contient au plus { $most } grilles.
file-bad-beginning =
    une grille commence par une case (« . »), et non par « { $cell } ». Mettez « # » devant une
    note.
file-bad-size = une ligne de cases doit en compter 3, 4 ou 5.
file-long-line = « { $cell } » est de trop : il faut { $wanted } sur cette ligne.
file-short-line =
    cette ligne est trop courte : il faut { $wanted }, avec « - » là où il n’y a pas de repère.
file-ends-in-grid =
    { $found ->
        [one] le fichier s’arrête après la première des { $lines } lignes de cette grille.
       *[other] le fichier s’arrête après { $found } des { $lines } lignes de cette grille.
    }
file-ends-in-sheet =
    le fichier s’arrête avant la fin des { $rows } lignes de la grille qui commence ici.
file-not-a-square = « { $cell } » se trouve là où il faut une case (« . »).
file-square-for-mark =
    une case se trouve là où il faut un repère. Écrivez « - » s’il n’y en a pas.
file-not-a-mark =
    « { $cell } » n’est pas un repère. Écrivez une somme, une couleur, ou « - » s’il n’y en a pas.
file-no-such-sum = dans une grille { $size }×{ $size }, aucune somme ne fait { $sum }.
file-no-such-mix = dans une grille { $size }×{ $size }, aucun mélange ne donne du { $color }.
file-outside = « { $cell } » se trouve en dehors d’une grille { $size }×{ $size }.
file-on-corner = « { $cell } » se trouve au coin de quatre cases, et non sur une bordure.
file-unplaced =
    il y a trop peu de repères autour de « { $cell } » pour situer sa grille. Tapez « . » dans
    chaque case de cette grille, ou videz cette cellule si elle n’appartient à aucune.
file-two-readings =
    cette grille peut se lire de deux façons, car deux de ses côtés n’ont aucun repère. Tapez
    « . » dans chacune de ses cases.

## What a line takes

file-line-of-squares = { $squares } cases et { $borders } bordures
file-line-of-borders = { $borders } bordures

## Checking the grids

file-grid = La grille { $number }
file-grid-at-line = La grille { $number } (ligne { NUMBER($line, useGrouping: 0) })
file-solutions =
    { $count ->
        [0] { $grid } n’a pas de solution.
        [1] { $grid } a une seule solution.
       *[other] { $grid } a plusieurs solutions.
    }
file-grid-too-hard = { $grid } est trop longue à vérifier. Manque-t-il un repère ?
file-out-of-time = { $grid } n’a pas pu être vérifiée, faute de temps. Scindez le fichier.
