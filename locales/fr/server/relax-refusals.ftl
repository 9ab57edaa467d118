relax-refused-no-grid =
    { $count ->
        [one] Ce magazine n’a qu’une grille.
       *[other] Ce magazine compte { $count } grilles.
    }
relax-refused-solved = Cette grille est résolue. Recommencez-la pour la repeindre.
hint-refused-early = La solution pas à pas s’affiche une fois la manche terminée.
