learning-tag =
    { $readiness ->
        [new] débute
        [learning] apprend
       *[ready] sait jouer
    }
learning-busy =
    { $n ->
        [one] { $names } apprend encore.
       *[other] { $names } apprennent encore.
    }
learning-new =
    { $n ->
        [one] { $names } découvre ce jeu.
       *[other] { $names } découvrent ce jeu.
    }
learning-many-busy = { $n } personnes apprennent encore.
learning-many-new = { $n } personnes découvrent ce jeu.

practice-badge = Essai
