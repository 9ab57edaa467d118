## Painting

speed-kind = { $size }×{ $size }, { $level }
speed-countdown = À vos pinceaux…
speed-goal = Remplissez la grille avant les autres, puis annoncez.
speed-go = Grille { $round } : partez ! Parcourez-la avec les flèches.
speed-to-go =
    { $n ->
        [one] Encore { $n } case
       *[other] Encore { $n } cases
    }
speed-announce = Annoncer !
speed-announces =
    { $you ->
        [true] Vous annoncez.
       *[false] { $name } annonce.
    }
speed-half-done =
    { $n ->
        [one] La moitié a fini. Il vous reste { $n } seconde.
       *[other] La moitié a fini. Il vous reste { $n } secondes.
    }
speed-give-up = Renoncer à cette grille
speed-give-up-ask = Renoncer ?
speed-give-up-note = Pas de points pour cette grille, mais vous restez dans la partie.
speed-give-up-yes = Renoncer

## Beside a player's name

speed-progress = Cases peintes

## While others paint

speed-who-first = Qui finira avant les autres ?
speed-announced = Annoncé ! Au { $place } rang.
speed-at-stake =
    { $n ->
        [one] { $n } point si tout est juste.
       *[other] { $n } points si tout est juste.
    }
speed-gave-up = Vous avez renoncé à cette grille.
speed-sending = Envoi…
speed-sending-give-up = On prévient les autres…
speed-sending-grid = Envoi de votre grille…
speed-sending-grid-note = Elle comptera si elle arrive avant la fin de la manche.
speed-still-painting =
    { $n ->
        [one] { $n } personne peint encore.
       *[other] { $n } personnes peignent encore.
    }
speed-awaited =
    { $n ->
        [one] On attend le retour de { $n } personne jusqu’à la fin du chrono.
       *[other] On attend le retour de { $n } personnes jusqu’à la fin du chrono.
    }
speed-you-can-end = Vous pouvez terminer la manche depuis le menu.
speed-host-can-end = L’hôte peut terminer la manche.

## When a slow connection made someone miss the end of a round

speed-late = Trop tard
speed-late-announce = Votre annonce de la grille { $round } est arrivée trop tard pour compter.
speed-late-give-up =
    La grille { $round } était finie quand votre « { speed-give-up-yes } » est arrivé.
speed-late-nothing = Pas de points pour cette grille.

## The review's cards

speed-verification = Les grilles vérifiées
speed-solution = La solution
speed-solution-tap = Voir pourquoi
speed-own = Votre grille
speed-own-finish = La terminer
speed-own-solved = Résolue, pour le plaisir
speed-errors =
    { $n ->
        [0] sans faute
        [one] { $n } erreur
       *[other] { $n } erreurs
    }

## What the cards open

speed-reasoning = La solution pas à pas
speed-reasoning-failed = Impossible de charger la solution pas à pas pour l’instant.
speed-verdict-right = Toutes les cases sont justes.
speed-verdict-wrong =
    Les cases fausses sont hachurées. { $n ->
        [0] Tous les repères sont respectés, mais une paire sert deux fois.
        [one] Elles contredisent { $n } repère, entouré ici.
       *[other] Elles contredisent { $n } repères, entourés ici.
    }
speed-no-points = pour le plaisir
speed-practice-solved = C’est ça !
speed-practice-back = Retour aux résultats

## While the big screen checks the grids

speed-watch-screen = Regardez le grand écran !
speed-own-unchecked = Votre grille va être vérifiée…
speed-skip =
    { $next ->
        [real-game] Passer la vérification
        [ranking] Passer au classement final
       *[grid] Passer à la grille suivante
    }

## How the round went

speed-own-right =
    { $n ->
        [0] Sans faute ! Il ne restait personne à devancer, donc pas de point cette fois.
        [one] Sans faute ! Vous marquez { $n } point.
       *[other] Sans faute ! Vous marquez { $n } points.
    }
speed-own-errors =
    { $n ->
        [one] { $n } erreur : cette grille vous vaut { $points }.
       *[other] { $n } erreurs : cette grille vous vaut { $points }.
    }
speed-own-nothing = Pas de points cette fois.
speed-ended-one-left = Une seule personne peignait encore.
speed-ended-raced = Les enregistrements des fantômes ont été joués jusqu’au bout.
speed-ended-time = Le temps est écoulé.
speed-ended-everyone-left = Tout le monde est parti.
speed-ended-away = Les personnes attendues étaient hors ligne depuis trop longtemps.
speed-ended-host = L’hôte a terminé la manche.
speed-ended-gave-up = Les personnes qui peignaient encore ont renoncé.
speed-beat =
    { $you ->
        [true] Vous devancez { $other } de { $gap }{"\u00A0"}s.
       *[false] { $name } devance { $other } de { $gap }{"\u00A0"}s.
    }
speed-beat-you = { $name } vous devance de { $gap }{"\u00A0"}s.
speed-missed =
    { $you ->
        [true] Vous avez annoncé trop tard.
       *[false] { $name } a annoncé trop tard.
    }
speed-missed-by =
    { $you ->
        [true] Vous avez annoncé { $gap }{"\u00A0"}s trop tard.
       *[false] { $name } a annoncé { $gap }{"\u00A0"}s trop tard.
    }

## Moving on

speed-ready = On y va
speed-waiting = On attend les autres
speed-after-last =
    { $next ->
        [real-game] Finir l’essai
       *[ranking] Classement final
    }
speed-onward-in =
    { $next ->
        [real-game] Fin de l’essai dans { $clock } au plus tard.
        [ranking] Classement final dans { $clock } au plus tard.
       *[grid] Grille suivante dans { $clock } au plus tard.
    }
speed-onward-when-ready =
    { $next ->
        [real-game] Fin de l’essai quand tout le monde sera prêt.
        [ranking] Classement final quand tout le monde sera prêt.
       *[grid] Grille suivante quand tout le monde sera prêt.
    }
speed-magazine = Le magazine
speed-magazine-note = Ces grilles ne sont plus un secret. Imprimez-les, ou finissez-les à loisir.
speed-magazine-open = Ouvrir le magazine
