## Rankings

rankings-title = Classement { $game }
rankings-games = Jeux
rankings-periods = Périodes
rankings-all-time = Depuis le début
rankings-higher = Plus haut
rankings-lower = Plus bas
rankings-afresh = Tout le monde repart à égalité chaque année et chaque mois.
rankings-empty = Pas encore de partie classée
rankings-empty-note =
    Jouez à { $game } avec au moins une autre personne, et vos noms apparaîtront ici.

## Records. A contest is a variation on one board, such as "Solitaire 6×6".

rankings-records = Records
rankings-records-title = Records : { $contest }
rankings-contests = Épreuves
rankings-full-clear = Aucune tuile restante
rankings-records-note =
    Le meilleur résultat de chaque personne ou équipe, avec la pioche habituelle. Une étoile
    signale qu’il ne restait aucune tuile.
rankings-no-record = Pas encore de record
rankings-no-record-note = Terminez une partie en mode { $contest }, et il est à vous.
rankings-no-such-contest = Il n’y a pas de records pour ce jeu.

## A player's page

history-peak = Meilleure cote
history-won = Victoires
history-tied = Nuls
history-lost = Défaites
history-accuracy = Précision
history-percent = { $n } %
history-seconds = { $seconds } s
history-chart =
    { $n ->
        [one] La cote est passée de { $first } à { $last } en { $n } partie classée
       *[other] La cote est passée de { $first } à { $last } en { $n } parties classées
    }
history-chart-point = Partie { $n } : { $rating }
history-chart-start = Début
history-chart-by-game = Voir par partie
history-chart-by-date = Voir par date
history-games = Parties
history-against = { $points } contre { $names }
history-with = avec { $names }
history-download =
    Téléchargez toutes ces parties <a href="{ $csv }">pour un tableur</a> ou <a href="{ $json }">en
    JSON</a>.
history-empty = Pas encore de partie
history-empty-note = Chaque partie terminée figurera ici.

## Opponents

history-rivals = Face-à-face
history-rivals-of = { $name } en face-à-face
history-all-rivals = Tous les adversaires
history-opponent = Adversaire
history-more-often = Plus souvent
history-less-often = Moins souvent

## What a game counted for

history-unrated = Partie non classée. { $reason }
history-why-unrated = Pourquoi pas de cote ?
history-why-less = A-t-elle compté pleinement ?
history-counted-less =
    { $why ->
        [short] Cette partie a moins compté : elle était courte.
        [repeat]
            Cette partie a moins compté : c’était une revanche, avec les mêmes vainqueurs que plus
            tôt ce jour-là.
       *[both]
            Cette partie a moins compté : c’était une courte revanche, avec les mêmes vainqueurs que
            plus tôt ce jour-là.
    }
history-counted-nothing =
    { $why ->
        [short] Cette partie n’a pas fait bouger les cotes : elle était trop courte.
        [repeat]
            Cette partie n’a pas fait bouger les cotes : c’était une revanche, avec les mêmes
            vainqueurs que plus tôt ce jour-là.
       *[both]
            Cette partie n’a pas fait bouger les cotes : c’était une courte revanche, avec les mêmes
            vainqueurs que plus tôt ce jour-là.
    }

## Why a seat was empty at the end, as a label beside one name

history-departure-left = Départ avant la fin
history-departure-removed = Exclusion par l’hôte
history-departure-abandoned = Abandon de la partie
history-departure-never-came = Absence
history-as-sentence = { $label }.

## The same as a sentence about $n people

history-absent-left =
    { $n ->
        [one] { $names } a quitté la partie avant la fin.
       *[other] { $names } ont quitté la partie avant la fin.
    }
history-absent-removed = L’hôte a exclu { $names }.
history-absent-never-came =
    { $n ->
        [one] { $names } a manqué toute la partie.
       *[other] { $names } ont manqué toute la partie.
    }
history-absent-abandoned =
    { $n ->
        [one] { $names } a abandonné la partie.
       *[other] { $names } ont abandonné la partie.
    }

## Past nights

nights-title = Soirées passées
nights-won-by = Remportée par { $names }
nights-played-by = Avec { $names }
nights-size = { $games }, { $players }
nights-empty = Pas encore de soirée
nights-empty-note =
    Les parties jouées dans une même salle forment une soirée. Elle apparaît ici dès qu’une partie à
    deux ou plus est terminée.
nights-host-one = En organiser une
nights-unknown = Cette soirée n’existe pas.

## One night

nights-recap = Résumé d’une soirée
nights-night-of = La soirée du { $date }
nights-standings = Classement de la soirée
nights-wins =
    { $wins ->
        [one] { $wins } victoire sur { $games }
       *[other] { $wins } victoires sur { $games }
    }
nights-no-points = Elle n’a rapporté aucun point.
nights-earlier = Plus tôt
nights-later = Plus tard
nights-no-games = Aucune partie n’a été terminée pendant cette soirée.
nights-share = Partager cette page
nights-all = Toutes les soirées passées
nights-points = Le détail des points
nights-points-table = Points, partie par partie
nights-place = { $place } sur { $n }
nights-points-note =
    Chaque partie rapporte jusqu’à 100 points : plus vous battez d’adversaires, plus vous en gagnez.
