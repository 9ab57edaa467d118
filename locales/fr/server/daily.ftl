### Le jeu du jour : ses épreuves, ses pages et le texte à partager.

daily-grid = { $size }×{ $size }, niveau { $level }
daily-grid-terms = Le chrono démarre quand la grille apparaît, et rien ne l’arrête. Une annonce fausse ajoute { $penalty } secondes, et vous avez { $minutes } minutes au plus.
daily-sprint = un sprint de { $tiles } tuiles
daily-sprint-terms = Votre temps est le total de toutes les tuiles. Celle que vous ne trouvez pas compte pour { $seconds } secondes.
daily-no-such-day = Il n’y a pas de jeu du jour à cette date.
daily-rank = { $rank } sur { $of }

## Le texte à partager

daily-share-title =
    { $late ->
        [true] Game Night, le jeu du { $day } (joué plus tard)
       *[false] Game Night, le jeu du { $day }
    }
daily-share-puzzle = { $game } : { $puzzle }
daily-share-streak =
    { $n ->
        [one] 🔥 { $n } jour d’affilée
       *[other] 🔥 { $n } jours d’affilée
    }
