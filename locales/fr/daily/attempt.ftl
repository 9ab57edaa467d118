attempt-title = Le jeu du jour
attempt-leave =
    C’est votre seul essai. Si vous quittez, il ne comptera ni pour le classement ni pour votre
    série. Pour le reprendre plus tard, fermez plutôt cette page. Le chrono continue de tourner.
attempt-leave-past = Votre essai pour ce jour finira sans temps, et vous ne pourrez pas le refaire.

## Where it stands

attempt-rank =
    { $isToday ->
        [true] Au { $place } rang sur { $of } pour l’instant
       *[false] Au { $place } rang sur { $of } ce jour-là
    }
attempt-first =
    { $isToday ->
        [true] Vous ouvrez le classement du jour
       *[false] Personne d’autre n’a fini ce jour-là
    }
attempt-uncounted = C’était le jeu d’un jour passé : il ne compte ni pour un classement ni pour votre série.
attempt-no-time = Sans temps, cet essai reste hors du classement.
attempt-unlisted = Ce temps ne figure pas au classement.
attempt-too-fast = C’est plus rapide qu’une personne ne peut jouer selon nous : ce temps est classé en dernier.
attempt-new-best = Nouveau record pour ce type d’épreuve ! Le précédent était de { $time }.
attempt-best-stands = Votre record pour ce type d’épreuve est de { $time }.
attempt-other-counts = Finir l’autre épreuve du jour compte encore pour votre série.
attempt-streak =
    { $n ->
        [one] Jour 1 de votre série. La suite demain !
       *[other] Vous voilà à { $n } jours de suite !
    }
attempt-next-in =
    { $hours ->
        [0] Les prochaines épreuves arrivent dans moins d’une heure.
        [one] Les prochaines épreuves arrivent dans environ { $hours } heure.
       *[other] Les prochaines épreuves arrivent dans environ { $hours } heures.
    }
attempt-name = Votre nom, pour le classement

## Sharing

attempt-share = Partager
attempt-share-title = Votre résultat
attempt-share-note = Il ne dévoile rien.
attempt-copy = Copier
attempt-copied = C’est copié. Collez-le où vous voulez.
attempt-copy-yourself = Copiez le texte sélectionné.
attempt-send = Envoyer…

## Where to go from here

attempt-table =
    { $isToday ->
        [true] Classement du jour
       *[false] Classement de ce jour-là
    }
attempt-past-days = Les jours passés
attempt-other = Ensuite : { $game }
attempt-other-today = { $game } du jour
attempt-play-now = Jouer maintenant
