## Headlines

podium-winner =
    { $you ->
        [true] Vous gagnez !
       *[false] { $name } gagne !
    }
podium-two-tie = { $one } et { $other } à égalité !
podium-many-tie = Égalité à { $n } !
podium-own-place = Vous finissez au { $place } rang sur { $n }.
podium-game-over = Partie terminée
podium-called-off = Partie non jouée

## Under a player's name

podium-last-left = Départ avant la fin : dernière place.
podium-last-removed = Exclusion par l’hôte : dernière place.
podium-last-abandoned = Abandon de la partie : dernière place.
podium-rating =
    { $isClub ->
        [true] Cote du club { $rating } { $change }
       *[false] Cote { $rating } { $change }
    }
podium-too-fast = Sans cote cette fois

## Under the ranking

podium-abandoned =
    { $you ->
        [true] Vous avez abandonné cette partie.
       *[false] { $name } a abandonné cette partie.
    }
podium-removed =
    { $you ->
        [true] L’hôte vous a fait quitter la salle.
       *[false] L’hôte a exclu { $name }.
    }
podium-left =
    { $you ->
        [true] Vous avez quitté la partie avant la fin.
       *[false] { $name } a quitté la partie avant la fin.
    }
podium-absent =
    { $n ->
        [one] { $names } a manqué toute la partie, et n’a pas de résultat.
       *[other] { $names } ont manqué toute la partie, et n’ont pas de résultat.
    }
podium-about-ratings = À propos des cotes
podium-short = Cette partie courte compte pour { $percent } % d’une partie entière.
podium-damped = Une revanche le même jour fait moins bouger les cotes.
podium-replay = Voir la rediffusion
podium-more = En savoir plus sur cette partie
podium-rank-change = Votre cote : { $change }
podium-on-points = Aux points
podium-coach = L’avis du coach
podium-race-ghosts =
    { $n ->
        [one] Affronter votre fantôme
       *[other] Affronter les fantômes
    }
podium-dare = Envoyer « Battez mon temps »

## What comes next

podium-again = Rejouer
podium-change = Changer de jeu
podium-next = Ensuite : { $game }
podium-next-up = À suivre : { $game }.
podium-stay = Restez là : { $name } choisit le prochain jeu.

## The night

night-so-far = Le point sur la soirée
night-won =
    { $wins ->
        [one] { $wins } victoire sur { $games }
       *[other] { $wins } victoires sur { $games }
    }
night-points = Jusqu’à 100 points par partie : plus vous battez de monde, plus vous en gagnez.
night-games =
    { $n ->
        [one] { $n } partie jouée ensemble.
       *[other] { $n } parties jouées ensemble.
    }
night-end = Finir la soirée
night-end-ask = Finir la soirée ?
night-end-podium = Tout le monde verra le podium, et on ne jouera plus dans cette salle.
night-end-recap = Tout le monde verra le lien du résumé, et on ne jouera plus dans cette salle.
night-winner =
    { $you ->
        [true] Vous remportez la soirée !
       *[false] { $name } remporte la soirée !
    }
night-good-night = Bonne fin de soirée !
night-next-time = Pour la prochaine fois
night-return-code =
    { $n ->
        [one] Faites une capture d’écran de votre code de retour. Il vous rendra votre historique à une prochaine soirée.
       *[other] Faites une capture d’écran de ces codes de retour. Chaque personne retrouvera son historique avec le sien à une prochaine soirée.
    }
night-password = Ou ajoutez un mot de passe
night-recap = Voir et partager le résumé
night-recap-private = Voir le résumé
