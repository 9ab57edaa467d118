award-shared =
    { $n ->
        [one] Exploit égalé par une personne.
       *[other] Exploit égalé par { $n } personnes.
    }

## In any game

award-from-behind = Retour en force
award-from-behind-detail = Une victoire malgré { $points } points de retard.

## Acrylogic

award-fastest-grid = Contre la montre
award-fastest-grid-best = La grille la plus rapide
award-fastest-grid-detail =
    { $minutes ->
        [0] Une grille sans faute annoncée en { $seconds } s.
       *[other] Une grille sans faute annoncée en { $minutes } min{ $seconds ->
            [0] {""}
           *[other] {"\u00A0"}{ $seconds } s
        }.
    }

award-flawless-grids = Joli coup de pinceau
award-flawless-grids-best = Record de grilles sans faute
award-flawless-grids-detail =
    { $n ->
        [one] Une grille annoncée sans la moindre erreur.
       *[other] { $n } grilles annoncées sans la moindre erreur.
    }

award-close-announcement = Au coude à coude
award-close-announcement-detail = Une annonce à moins de { $seconds } s d’une autre.

award-flawless-run = Main sûre
award-flawless-run-detail = { $n } grilles sans faute d’affilée.

award-first-announcements = En tête de course
award-first-announcements-detail =
    { $n ->
        [one] La première annonce d’une manche.
       *[other] La première annonce de { $n } manches.
    }

award-right-squares = Pinceau à l’ouvrage
award-right-squares-detail = { $n } cases justes dans ses grilles annoncées.

award-rounds-seen-through = Jusqu’au bout
award-rounds-seen-through-detail =
    { $n ->
        [one] Une manche menée jusqu’au bout, pinceau en main.
       *[other] { $n } manches menées jusqu’au bout, pinceau en main.
    }

award-solved-together = Complice d’atelier
award-solved-together-detail =
    { $n ->
        [one] Dans l’équipe qui a résolu une grille.
       *[other] Dans l’équipe qui a résolu { $n } grilles.
    }

## Acuity

award-quickest-call = Bon coup d’œil
award-quickest-call-best = L’œil le plus vif
award-quickest-call-detail = Un appel gagnant en { $seconds } s.

award-first-finds = Départ canon
award-first-finds-best = En tête du peloton
award-first-finds-detail =
    { $n ->
        [one] A trouvé une tuile avant tout le monde au sprint.
       *[other] A trouvé { $n } tuiles avant tout le monde au sprint.
    }

award-quickest-find = Pointe de vitesse
award-quickest-find-best = Meilleur chrono du sprint
award-quickest-find-detail = A trouvé une correspondance en { $seconds } s.

award-bluff = Coup de bluff
award-bluff-best = Le Défi le plus osé
award-bluff-detail =
    { $n ->
        [one] Un Défi gagné malgré une correspondance sur le plateau.
       *[other] Un Défi gagné malgré { $n } correspondances sur le plateau.
    }

award-team-matches = Esprit d’équipe
award-team-matches-best = Pilier de l’équipe
award-team-matches-detail =
    { $n ->
        [one] Une correspondance trouvée pour l’équipe.
       *[other] { $n } correspondances trouvées pour l’équipe.
    }

award-matches = Bien vu !
award-matches-best = Record de trouvailles
award-matches-detail =
    { $n ->
        [one] Une correspondance trouvée.
       *[other] { $n } correspondances trouvées.
    }

award-turns = Joli tour
award-turns-best = As du pivot
award-turns-detail =
    { $n ->
        [one] Une correspondance trouvée en faisant pivoter une tuile.
       *[other] { $n } correspondances trouvées en faisant pivoter une tuile.
    }

award-corners = Aux quatre coins
award-corners-best = As des coins
award-corners-detail =
    { $n ->
        [one] Une correspondance à la croisée de quatre tuiles.
       *[other] { $n } correspondances à la croisée de quatre tuiles.
    }

award-tile-run = Sur sa lancée
award-tile-run-detail = { $n } tuiles gagnées d’affilée.

award-close-call = Photo-finish
award-close-call-detail = Un appel à moins de { $seconds } s d’un autre.

award-challenges = Sang-froid
award-challenges-detail =
    { $n ->
        [one] Une tuile gagnée sur un Défi.
       *[other] { $n } tuiles gagnées sur un Défi.
    }

award-no-woops = Pas un seul Oups
award-no-woops-detail = { $n } correspondances en une partie, sans un faux pas.

## From the night’s results

award-comeback = Belle remontée
award-comeback-best = La plus belle remontée
award-comeback-detail =
    { $n ->
        [one] Une place gagnée au classement de la soirée.
       *[other] { $n } places gagnées au classement de la soirée.
    }

award-streak = Série gagnante
award-streak-best = La plus longue série
award-streak-detail = { $n } victoires d’affilée.

award-improvement = Montée en puissance
award-improvement-best = Le plus beau progrès
award-improvement-detail = { $points } points de plus à sa dernière confrontation qu’à sa première.

award-wins = Le goût de la victoire
award-wins-best = Record de victoires
award-wins-detail =
    { $n ->
        [one] Une partie gagnée.
       *[other] { $n } parties gagnées.
    }

award-steadiness = Solide comme un roc
award-steadiness-detail = Jamais moins de { $points } points face à des adversaires.

award-podiums = Sur le podium
award-podiums-detail =
    { $n ->
        [one] Une partie finie dans les trois premières places.
       *[other] { $n } parties finies dans les trois premières places.
    }

award-rivals-beaten = Belle échappée
award-rivals-beaten-detail = Devant { $n } adversaires en une seule partie.

award-team-games = Tous pour un
award-team-games-detail =
    { $n ->
        [one] Une partie jouée en équipe.
       *[other] { $n } parties jouées en équipe.
    }

award-games = Bonne compagnie
award-games-detail =
    { $n ->
        [one] Une partie en notre compagnie.
       *[other] { $n } parties en notre compagnie.
    }
