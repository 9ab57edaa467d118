rules-acrylogic-time-trial =
    <b>En contre-la-montre</b>, comme pour la grille du jour, vous peignez sans adversaire. Une annonce
    fausse vous dit seulement qu’elle est fausse et ajoute { $penalty } à votre temps, puis vous continuez.
recap-trial-solved =
    { $n ->
        [0] Résolue en { $time }, du premier coup.
        [one] Résolue en { $time }, dont 30 s pour une annonce fausse.
       *[other] Résolue en { $time }, dont 30 s pour chacune des { $n } annonces fausses.
    }
recap-trial-unsolved =
    { $why ->
        [time] Le temps s’est écoulé avant que cette grille soit résolue.
        [gave-up] Cette grille a été abandonnée.
       *[other] Cette grille n’a pas été résolue.
    }
replay-announces-wrong = { $name } annonce une grille fausse, ce qui ajoute { $n } s.
replay-trial-wrong =
    { $n ->
        [0] aucune annonce fausse
        [one] { $n } annonce fausse
       *[other] { $n } annonces fausses
    }
