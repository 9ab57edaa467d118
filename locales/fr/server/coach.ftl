coach-title = Votre coach
coach-nothing = Je n’ai rien à revoir avec vous dans cette partie. Revenez me voir après votre prochaine grille ou votre prochain Sprint !
coach-see-game = Voir le résultat
coach-all-drills = Tous les exercices
coach-drill = Exercice : { $title }
coach-duration =
    { $minutes ->
        [0]
            { $seconds ->
                [0] moins d’une seconde
               *[other] { $seconds } s
            }
       *[other]
            { $seconds ->
                [0] { $minutes } min
               *[other] { $minutes } min { $seconds } s
            }
    }
