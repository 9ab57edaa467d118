closest-not-now = Ce n’est pas le moment de deviner.
closest-known-secret = L’hôte a choisi le chiffre secret.
closest-together = Au plus près ensemble
closest-steps =
    { $count ->
        [one] { $count } cran
       *[other] { $count } crans
    }
closest-each-guess = Par réponse
closest-ranked = Ce jeu a son propre classement.
closest-secret-was = Le chiffre secret était { $secret }.
closest-guesses = { $name } choisit { $digit }.
closest-row = { $name } : { $guess }
closest-no-guess = pas de réponse
