## The list of them

sharing-how = On peut jouer jusqu’à quatre ici. Chaque personne a son bouton et sa touche.
sharing-full = Vous voilà quatre : une personne par côté.
sharing-child = Un enfant joue ? Fermez cette fenêtre, puis touchez son nom pour l’aider.
sharing-done = Terminé
sharing-side-of = Côté où s’assoit { $name }
sharing-side =
    { $side ->
        [top] Haut
        [left] Gauche
        [right] Droite
       *[bottom] Bas
    }
sharing-play-again = Prendre place
sharing-awaits-approval = En attente de l’accord de l’hôte.
sharing-add-heading = Qui d’autre joue ?
sharing-add-named = Ajouter { $name }
sharing-name = Son nom
sharing-add = Ajouter
sharing-has-account = Quelqu’un qui a un mot de passe
sharing-account = Son nom de connexion
sharing-password = Mot de passe
sharing-password-of = Mot de passe pour { $name }
sharing-sign-in = Entrer pour ce soir
sharing-one-leaves = Quitter : { $name }
sharing-all-leave = Tout le monde s’en va
sharing-leave-ask =
    { $n ->
        [one] { $names } s’en va ?
       *[other] { $names } s’en vont ?
    }
sharing-leave-game = Qui s’en va renonce à sa place dans cette partie.
sharing-leave-room = Cet appareil s’en souviendra pour la prochaine fois.
sharing-turned-away = Pour { $name } : { $why }

## In the lobby

sharing-some-await-approval =
    { $n ->
        [one] Quelqu’un sur cet appareil attend l’accord de l’hôte.
       *[other] { $n } personnes sur cet appareil attendent l’accord de l’hôte.
    }
sharing-benched =
    { $game } ne se joue pas à plusieurs sur un écran. { $n ->
        [one] { $names } passe son tour, et reviendra au prochain jeu qui se partage.
       *[other] { $names } passent leur tour, et reviendront au prochain jeu qui se partage.
    }
sharing-soloist = Qui joue sur cet écran ?
sharing-caution-early-look = Sur cet écran, tout le monde voit la tuile montrée en avance : les autres devront regarder ailleurs. Leurs boutons restent bloqués pendant ce temps.
sharing-caution-snatch = Sur cet écran, les plus jeunes voient où l’on touche le plateau : chiper sera facile.

## Beside the board

sharing-has-board = { $name } a le plateau
sharing-call-hint = Appuyez d’abord sur votre bouton, puis touchez l’emplacement.
sharing-early-look = Les plus jeunes d’abord ! Les autres, regardez ailleurs.
sharing-together-hint = Touchez l’emplacement, puis montrez-le avec votre bouton.
sharing-challenge-late = Trop tard pour ce Défi : quelqu’un a été plus rapide.

## On a player's own button, which has room for about sixteen letters

sharing-touch-place = Touchez l’endroit !
sharing-in-line = Bientôt à vous
sharing-wait = Patience…
sharing-look-away = Ne regardez pas !
sharing-sits-out = Oups ! Sur la touche
sharing-challenging = Introuvable !
sharing-give-back = Finalement, non
