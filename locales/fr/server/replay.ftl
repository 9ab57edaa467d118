replay-title = { $game } : la rediffusion
replay-result = Résultat de la partie ({ $game })

## The controls

replay-back = Reculer
replay-forward = Avancer
replay-go = Afficher
replay-play = Lire
replay-pause = Pause
replay-slider = Étape

## Any game

replay-began = C’est parti !
replay-paused = L’hôte met le jeu en pause.
replay-resumed = La partie reprend.
replay-left-idle = Tout le monde est parti, et personne ne revient.
replay-ended = La partie se termine.
replay-abandons = { $name } abandonne la partie.
replay-host-abandons = L’hôte abandonne la partie.
replay-removed = L’hôte exclut { $name }.
replay-leaves = { $name } s’en va.

## Speed Painting

replay-paints = { $name } peint la case ligne { $row }, colonne { $column }.
replay-pencils = { $name } annote au crayon la case ligne { $row }, colonne { $column }.
replay-announces =
    { $n ->
        [0] { $name } annonce.
        [one] { $name } annonce, pour { $n } point.
       *[other] { $name } annonce, pour { $n } points.
    }
replay-announces-late = { $name } annonce un instant trop tard.
replay-gives-up = { $name } renonce.
replay-round-ends =
    { $why ->
        [raced] Les enregistrements des fantômes sont terminés. On vérifie les grilles.
        [one-left] Une seule personne peint encore : la manche s’arrête, et on vérifie les grilles.
        [solved] La grille est juste.
        [time] Le temps est écoulé : la manche s’arrête, et on vérifie les grilles.
        [gave-up] Plus personne ne peint : la manche s’arrête, et on vérifie les grilles.
        [away]
            Les autres sont hors ligne depuis trop longtemps : la manche s’arrête, et on vérifie les
            grilles.
        [host] L’hôte arrête la manche, et on vérifie les grilles.
       *[everyone-left] Tout le monde est parti : la manche s’arrête, et on vérifie les grilles.
    }
replay-next-grid = On passe à la grille suivante.
replay-grid-to-come = La grille { $n } sur { $grids } va commencer.
replay-done = { $points }, a fini

## Relax Painting

replay-relax-checked = Grille { $n } : une vérification
replay-relax-hinted = Grille { $n } : un indice
replay-relax-solved = Grille { $n } : résolue !
replay-relax-wiped = Grille { $n } : on recommence

## Acuity: what a player does

replay-player-called = { $name } crie « Je la vois ! »
replay-player-pointed = { $name } touche le plateau.
replay-player-shown = { $name } montre un emplacement.
replay-player-challenged = { $name } lance un Défi.
replay-player-challenged-late = { $name } lance un Défi un instant trop tard.
replay-player-matched = { $name } trouve une tuile.
replay-player-missed = { $name } se trompe.
replay-player-came-back-in = { $name } revient en jeu.
replay-player-snatch-missed = { $name } n’arrive pas à chiper la tuile.
replay-player-declared = { $name } déclare victoire.
replay-player-set-aside = { $name } met la tuile de côté.
replay-player-call-withdrawn =
    { $name } montre une correspondance qui lui est interdite, et cherche encore.
replay-wins-tile =
    { $worth ->
        [1] { $name } gagne la tuile.
       *[other] { $name } gagne la tuile, qui vaut { $worth } points.
    }
replay-wins-tiles =
    { $worth ->
        [1] { $name } gagne la tuile, et en prend une à { $rival }.
       *[other] { $name } gagne la tuile, qui vaut { $worth } points, et en prend une à { $rival }.
    }

## Acuity: what happens at the table

replay-table-flipped = Une tuile est retournée.
replay-table-all-came-back-in = Tout le monde revient en jeu.
replay-table-head-start-ended = Le temps d’avance est écoulé.
replay-table-snatch-opened = Les plus jeunes peuvent la chiper.
replay-table-round-cut = L’hôte arrête la manche.
replay-table-held = Une tuile est gardée, ou reprise.
replay-table-laid = La tuile rejoint le plateau.
replay-tile-to-find = La tuile à trouver
replay-last-tile = La dernière tuile

## Acuity: after a player's name

replay-declares = déclare victoire
replay-sits-out = est sur la touche
replay-has-called = a appelé
