### For those who are new to a game: its lesson, who is ready, and a practice round.

learning-tag =
    { $readiness ->
        [new] new
        [learning] learning
       *[ready] ready
    }
learning-busy =
    { $n ->
        [one] { $names } is still learning.
       *[other] { $names } are still learning.
    }
learning-new =
    { $n ->
        [one] { $names } is new to this game.
       *[other] { $names } are new to this game.
    }
learning-many-busy = { $n } people are still learning.
learning-many-new = { $n } people are new to this game.

practice-badge = Practice
