## Painting

relax-grids = Grilles
relax-check = Vérifier
relax-hint = Indice
relax-why = Pourquoi
relax-got-it = Compris
relax-look =
    Regardez ligne { $row }, colonne { $column }. { $outdated ->
        [true] Quelqu’un vient d’y peindre.
       *[false] Redemandez pour savoir pourquoi.
    }
relax-errors =
    { $n ->
        [0] Tout est juste jusqu’ici.
        [one] { $n } case fausse, hachurée.
       *[other] { $n } cases fausses, hachurées.
    }
relax-not-yet = Ce n’est pas encore ça. Vérifiez, ou demandez un indice.
relax-watching = Vous regardez.
relax-joins = { $name } rejoint la partie.
relax-tag-on = grille { $round }

## Until the server has answered

relax-finishing = Fin de la partie…
relax-wiping = On recommence cette grille…
relax-checking = Vérification…
relax-asking = Recherche d’un indice…
relax-opening = Ouverture de la grille { $round }…

## A solved grid

relax-beautiful = Magnifique !
relax-all-solved = Tout le magazine !
relax-solved =
    { $helped ->
        [true] Résolue en { $clock }, avec de l’aide.
       *[false] Résolue en { $clock }.
    }
relax-new-best = C’est votre record !
relax-best-is =
    { $isYours ->
        [true] Votre record est de { $clock }.
       *[false] Le record est de { $clock }.
    }

## The list of grids

relax-kind = { $size }×{ $size } { $level }
relax-best = record { $clock }

## Starting over, and finishing

relax-wipe = Recommencer cette grille
relax-wipe-ask = Recommencer ?
relax-wipe-note = Cette grille sera effacée pour tout le monde. Son record sera conservé.
relax-wipe-yes = Recommencer
relax-finish = Terminer
relax-finish-for-now = En rester là
relax-ending =
    { $n ->
        [0] Aucune grille résolue cette fois
        [one] { $n } grille résolue cette fois
       *[other] { $n } grilles résolues cette fois
    }
relax-saved =
    Votre progression est enregistrée, et le même groupe pourra la reprendre. Retrouvez-la dans
    { $magazine }.
