trial-checking = Vérification…
trial-not-right = Pas encore juste : +30 s
trial-give-up-note = Vous verrez la solution, mais sans temps, et sans pouvoir reprendre cette grille.
trial-watching = Vous regardez un contre-la-montre.
trial-show-wrong =
    { $n ->
        [0] Contre la montre !
        [one] { $n } annonce fausse
       *[other] { $n } annonces fausses
    }
trial-solved = Résolue en { $time } !
trial-time-up = Temps écoulé
trial-unsolved = Pas cette fois
trial-no-time = Il reste des grilles non résolues
trial-penalties =
    { $n ->
        [0] Juste du premier coup.
        [one] Dont 30 s pour une annonce fausse.
       *[other] Dont 30 s pour chacune des { $n } annonces fausses.
    }
