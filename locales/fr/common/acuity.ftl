## Shortcuts: Pivoter, Défi, Suivante and petit Bouton.

acuity-key-turn = P
acuity-key-challenge = D
acuity-key-next = S
acuity-key-second = B

## Finding a match

acuity-see-it = Je la vois !
acuity-show = Montrer
acuity-tap-place = Touchez l’emplacement sur le plateau !
acuity-face-down =
    { $n ->
        [one] { $n } tuile en pioche
       *[other] { $n } tuiles en pioche
    }
acuity-on-pile =
    { $n ->
        [one] restante
       *[other] restantes
    }

## For screen readers

acuity-symbol =
    { $symbol ->
        [R] carré rouge
        [Y] étoile jaune
        [G] losange vert
       *[B] rond bleu
    }
acuity-symbols = { $a }, { $b }, { $c }, { $d }
acuity-tile = En sens horaire, depuis le haut à gauche : { $symbols }
acuity-board = Le plateau
acuity-board-by-keys = Le plateau. Parcourez-le avec les flèches.
acuity-place = { $symbols }. Ligne { $row }, colonne { $column }
acuity-place-turned = { $symbols }. Ligne { $row }, colonne { $column }, après pivot
acuity-loupe = L’emplacement et ses pivots
acuity-pull =
    Amener { $symbol ->
        [Y] l’{ acuity-symbol }
       *[other] le { acuity-symbol }
    } : pivoter la tuile { $row }, { $column } en sens { $direction ->
        [clockwise] horaire
       *[counterclockwise] antihoraire
    }
