host-nameless = l’hôte
host-tools-failed = Les outils de l’hôte n’ont pas été chargés. Rechargez la page pour réessayer.
host-applicants = { $n } à la porte

## During a game

host-heading = En tant qu’hôte
host-players = Participants et accès
host-pause = Pause
host-more-time = Plus de temps
host-end-practice = Terminer l’essai
host-end-round = Terminer la manche
host-end-round-ask = Terminer la manche ?
host-end-round-unrated = Elle s’arrête pour tout le monde, même pour qui n’a pas fini.
host-end-round-rated =
    Elle s’arrête pour tout le monde. Si quelqu’un ici joue encore, la partie ne sera pas classée.
host-abandon = Abandonner la partie
host-abandon-ask = Abandonner la partie ?
host-abandon-unbegun =
    Elle s’arrête pour tout le monde. Comme elle n’a pas commencé, elle ne laisse aucun résultat.
host-abandon-no-rivals = Elle s’arrête pour tout le monde, en l’état.
host-abandon-last = Elle s’arrête pour tout le monde, et vous finissez à la dernière place.
host-abandon-unrated = Elle s’arrête pour tout le monde.
host-abandon-rated = Elle s’arrête pour tout le monde, et ne sera pas classée.

## The games to come

host-lineup = Au programme
host-line-up = Prévoir un jeu
host-line-up-note = Vous pourrez changer ses réglages le moment venu.
host-drop = Retirer { $game }
host-night-total = Avec la prochaine partie, cela fait { $minutes }.
host-night = Une soirée toute prête
host-night-first = { $n } parties courtes · { $minutes }
host-night-full = { $n } parties · { $minutes }
host-last-night = Comme la dernière fois
host-last-night-games = { $n } parties, en commençant par { $game }

## Taking over from a host who has walked off. $clock counts seconds down.

host-ask = Devenir hôte
host-take-back = Reprendre la main
host-asks =
    { $you ->
        [true] Vous demandez à devenir hôte.
       *[false] { $name } demande à devenir hôte.
    }
host-asked = Sans réponse d’ici 30 secondes, vous deviendrez l’hôte.
host-succession =
    { $you ->
        [true] Vous devenez l’hôte dans { $clock } s, sauf si { $host } répond.
       *[false] { $name } devient l’hôte dans { $clock } s, sauf si { $host } répond.
    }
host-there = Vous êtes là ?
host-takeover = Vous êtes là ? { $name } devient l’hôte dans { $clock } s.
host-here = Je suis là
host-stays = { $name } est toujours là, et reste l’hôte.
host-new =
    { $you ->
        [true] Vous êtes maintenant l’hôte.
       *[false] { $name } est maintenant l’hôte.
    }
