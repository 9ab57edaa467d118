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

## La page d’un jour

daily-title = Le jeu du jour
daily-lead = Deux épreuves par jour, les mêmes pour tout le monde, et un seul essai pour chacune. Terminez-en une pour lancer une série.
daily-past-day = Cette journée est passée. Vous pouvez la jouer une fois, sans effet sur le classement ni sur votre série.
daily-to-today = Revenir à aujourd’hui
daily-to-the-day = Voir le jeu du jour
daily-streak =
    { $n ->
        [one] Jour { $n }
       *[other] { $n } jours d’affilée
    }
daily-streak-kept = Aujourd’hui compte dans votre série. Revenez demain pour le jour { $n }.
daily-streak-at-stake = Terminez l’une des deux épreuves aujourd’hui pour prolonger votre série.
daily-all-played = C’est tout pour aujourd’hui. Demain apporte deux nouvelles épreuves, et les jours passés vous attendent plus bas.
daily-best-streak =
    { $n ->
        [one] Votre meilleure série est de { $n } jour.
       *[other] Votre meilleure série est de { $n } jours.
    }
daily-next-in-hours =
    { $n ->
        [one] Les prochaines épreuves arrivent dans { $n } heure environ.
       *[other] Les prochaines épreuves arrivent dans { $n } heures environ.
    }
daily-next-in-minutes =
    { $n ->
        [one] Les prochaines épreuves arrivent dans { $n } minute.
       *[other] Les prochaines épreuves arrivent dans { $n } minutes.
    }
daily-name-offer = Vous êtes au classement ! Sous quel nom ?
daily-name-save = Enregistrer

## La carte d’un jeu

daily-puzzle = { CAPITALIZED($puzzle) }
daily-play = Jouer
daily-play-game = Jouer à { $game }
daily-go-back = Y retourner
daily-under-way = Votre essai est en cours, et le chrono tourne.
daily-gave-up = Vous avez arrêté avant la fin : cet essai n’a pas de temps.
daily-ran-out = Le temps s’est écoulé avant la fin : cet essai n’a pas de temps.
daily-played-later = Vous avez joué après le jour même : cet essai ne compte ni au classement ni dans votre série.
daily-taken-off = L’administrateur du serveur a retiré ce temps du classement.
daily-none-that-day = Ce jeu n’avait pas d’épreuve ce jour-là.
daily-look-back = Revoir votre partie
daily-share = Partager votre résultat
daily-share-label = Votre résultat, qui ne dévoile rien
daily-copy = Copier

## Les classements

daily-tables-today = Les temps du jour
daily-tables-then = Les temps de ce jour-là
daily-table-title = { $game } : les temps du jour
daily-in-club = Le jeu du jour
daily-whose-table = Temps à afficher
daily-everyone = Tout le monde
daily-no-times =
    { $today ->
        [true] Personne n’a encore de temps aujourd’hui.
       *[false] Personne n’a réalisé de temps ce jour-là.
    }
daily-too-fast = Trop rapide pour un humain

## Le calendrier

daily-past-days = Les jours passés
daily-past-days-note = Vous en avez manqué un ? Choisissez un jour et jouez-le, sans effet sur le classement ni sur votre série.
daily-calendar-day =
    { $mark ->
        [counted] { $day } : terminé le jour même
        [tried] { $day } : joué
       *[open] { $day } : pas joué
    }
daily-key-counted = Terminé le jour même
daily-key-tried = Joué
daily-earlier = Plus tôt
daily-later = Plus tard

## Avant un premier essai

daily-new-to = Vous découvrez { $game } ?
daily-one-attempt = Vous n’avez qu’un essai pour l’épreuve du jour. La leçon dure une demi-minute, sans chrono.
daily-teach-me = D’abord la leçon
daily-start = Lancer le chrono
