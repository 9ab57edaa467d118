closest-not-now = It is not your moment to guess.
closest-known-secret = The host has chosen the secret.
closest-together = Closest together
closest-steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
closest-each-guess = Each guess
closest-ranked = Closest has a ranking of its own.
closest-secret-was = The secret was { $secret }.
closest-guesses = { $name } guesses { $digit }.
closest-row = { $name }: { $guess }
closest-no-guess = no guess
