recap-replay = Rediffusion
recap-that-night = La soirée
recap-magazine = Magazine
recap-result = Résultat
recap-round = Manche { $n }
recap-round-short = M{ $n }
recap-ranks-last = Qui sort du jeu avant la fin prend la dernière place, quel que soit son score.
recap-see-rankings = Voir le classement
recap-called-off = Partie non jouée
recap-unknown = Cette partie n’existe pas, ou n’est pas terminée.

## In place of a rating

recap-bot = robot
recap-too-fast = sans cote

## Speed Painting

recap-the-grids = Les grilles
recap-grids = Grilles
recap-grid = Grille { $n }
recap-solution = La solution
recap-grid-points = Points pour cette grille
recap-points = Points
recap-penalty = Pénalité
recap-errors =
    { $n ->
        [one] { $n } erreur
       *[other] { $n } erreurs
    }
recap-done = { $place } rang, { recap-errors }
recap-unfinished-painting = N’a pas fini
recap-unfinished-gave-up = A renoncé
recap-unfinished-away = Était hors ligne
recap-unfinished-left = Hors jeu
recap-round-ended =
    { $why ->
        [raced] Une fois la grille annoncée, les enregistrements des fantômes ont été joués jusqu’au bout.
        [one-left] La manche a pris fin car une seule personne peignait encore.
        [time] La manche a pris fin car le temps était écoulé.
        [gave-up] La manche a pris fin car les personnes qui peignaient encore ont renoncé.
        [away]
            La manche a pris fin car les personnes qui peignaient encore étaient hors ligne depuis
            trop longtemps.
        [host] L’hôte a mis fin à la manche.
       *[everyone-left] La manche a pris fin car tout le monde était parti.
    }

## Acuity: how the game ended

recap-beaten =
    { $name } a déclaré victoire, a perdu face à { $rival }, et prend donc la dernière place.
recap-host-ended = L’hôte a mis fin à la partie.
recap-everyone-left = Tout le monde est parti.
recap-race-all-matched = { $name } a trouvé toutes ses tuiles avant les autres.
recap-race-declared =
    { $name } a déclaré victoire, et personne n’a trouvé une de ses tuiles à temps.
recap-race-last-standing = Il ne restait qu’une personne en course.
recap-race-stuck =
    Plus personne ne pouvait trouver de tuile ni déclarer victoire : qui en a le moins l’emporte.
recap-race-idle = Personne n’a trouvé de tuile pendant trois minutes : qui en a le moins l’emporte.
recap-tiles =
    { $n ->
        [one] { $n } tuile
       *[other] { $n } tuiles
    }
recap-pile-all-matched = Toutes les tuiles ont été trouvées.
recap-pile-stuck =
    Il restait { recap-tiles }, mais plus aucune correspondance : la partie est donc réussie.
recap-pile-time = Il restait { recap-tiles } à la fin du temps.
recap-pile-given-up = La partie a été abandonnée à { recap-tiles } de la fin.
recap-time = Le temps est de { $time }.
recap-time-added =
    { $n ->
        [one] Soit { $played } de jeu, et { $added } pour { $n } erreur.
       *[other] Soit { $played } de jeu, et { $added } pour { $n } erreurs.
    }
recap-time-added-so-far = Les erreurs ont ajouté { $added } au temps.
recap-board-score =
    { $unplayed ->
        [0]
            Le score est de { $score } : { recap-tiles } sur le plateau. Plus il est bas, mieux
            c’est.
        [one]
            Le score est de { $score } : { recap-tiles } sur le plateau, et { $unplayed }
            abandonnée. Plus il est bas, mieux c’est.
       *[other]
            Le score est de { $score } : { recap-tiles } sur le plateau, et { $unplayed }
            abandonnées. Plus il est bas, mieux c’est.
    }

## Acuity: the picture of one tile's matches

recap-tile-by-tile = Tuile par tuile
recap-board-picture = Le plateau
recap-outline-won = Le trait plein marque la correspondance gagnante.
recap-outline-missed = Les pointillés marquent les correspondances que personne n’a montrées.
recap-outline-no-other = Il n’y avait pas d’autre correspondance.
recap-outline-none = Il n’y avait aucune correspondance.

## Acuity: a line for each thing that happened to a tile

recap-first-board = { $name } commence avec un plateau de { $n } tuiles
recap-gives-up-on = { $name } abandonne { recap-tiles }
recap-woops =
    { $why ->
        [too-slow] Oups ! { $name } dépasse le temps.
       *[other] Oups ! { $name } se trompe.
    }
recap-woops-adds =
    { $why ->
        [too-slow] Oups ! { $name } dépasse le temps, ce qui ajoute { $seconds } s.
       *[other] Oups ! { $name } se trompe, ce qui ajoute { $seconds } s.
    }
recap-beats-declaration = { $name } trouve cette tuile déclarée, ce qui élimine { $rival }.
recap-won =
    { $how ->
        [challenge] { $name } sur un Défi
        [no-turn] { $name } en { $seconds } s, sans pivoter
       *[other] { $name } en { $seconds } s
    }
recap-won-ahead = { recap-won }, avec { $gap } s d’avance sur { $rival }
recap-lays-it = { $name } la pose sur le plateau
recap-never-matched = Jamais trouvée
recap-loses-challenge = { $name } perd son Défi, et une tuile
recap-takes-tile = { $name } prend cette tuile
recap-place =
    { $turned ->
        [true] Ligne { $row }, colonne { $column }, en pivotant.
       *[false] Ligne { $row }, colonne { $column }.
    }
recap-missed =
    { $n ->
        [one] { $n } correspondance manquée
       *[other] { $n } correspondances manquées
    }
recap-no-other-match = Pas d’autre correspondance
recap-no-match = Aucune correspondance
recap-show-round = Voir les tuiles de la manche { $n }
recap-round-cut = L’hôte arrête la manche { $n }.
recap-round-over = Fin de la manche { $n }.
