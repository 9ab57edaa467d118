### Help for younger players.

refused-starter-square = Cette case était déjà peinte, et elle est juste.
refused-grid-held-back = Les plus jeunes ont une longueur d’avance. Votre grille arrive.
replay-waits-for-grid = Attend la fin de l’avance des plus jeunes.
replay-all-have-grid = L’avance prend fin, et tout le monde a la grille.
recap-waited = a commencé { $n }{"\u00A0"}s plus tard
recap-starter-squares =
    { $n ->
        [one] { $n } case offerte
       *[other] { $n } cases offertes
    }
refused-younger-unseated = Cette personne n’a pas de place dans la prochaine partie.
refused-younger-bot = Un robot ne peut pas faire partie des plus jeunes.
