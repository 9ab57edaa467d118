## What a screen reader says of a square

grid-label = Grille de { $size } sur { $size }
grid-square = Ligne { $row }, colonne { $column } : { $paint }
grid-pair = { $number } { $color }
grid-empty = vide
grid-wrong = Case fausse
grid-starter = Case offerte, verrouillée
grid-penciled =
    { $n ->
        [0] Rien au crayon
       *[other] Au crayon : { $values }
    }
grid-mark =
    { $side ->
        [right] À droite : { $mark }
        [left] À gauche : { $mark }
        [below] En bas : { $mark }
       *[above] En haut : { $mark }
    }
grid-sum =
    { $crossed ->
        [true] somme différente de { $sum }
       *[false] somme { $sum }
    }
grid-mix =
    { $crossed ->
        [true] mélange qui n’est pas { $color }
       *[false] mélange { $color }
    }

## The palette

paint-aid = Aide
paint-pencil = Crayon
paint-undo = Annuler
paint-redo = Rétablir
paint-erase = Effacer
paint-unused =
    { $n ->
        [0] Aucun chiffre à placer
        [one] Chiffre à placer : { $numbers }
       *[other] Chiffres à placer : { $numbers }
    }
paint-used = Utilisé { $n } fois

## Spoken after a stroke

paint-pencil-on = Crayon activé
paint-pencil-off = Crayon désactivé
paint-removed = { $value } retiré
paint-erased = Case effacée
paint-undone = Annulé en ligne { $row }, colonne { $column }
paint-redone = Rétabli en ligne { $row }, colonne { $column }

## The player aid

aid-title = Aide-mémoire
aid-mixes = Mélanges
aid-mix = { $one } et { $other } donnent { $mix }
aid-sums = Sommes
aid-crossed = Barré : tout sauf 5.
