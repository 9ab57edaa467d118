match-looking = Looking for an opponent…
match-if-nobody = If nobody comes, you’ll play bots or recordings at about your level.
match-found = You’re playing { $names }
match-rated = This game counts toward your rating.
match-against-bots = Nobody else came, so your rivals are bots. This game is unrated.
match-against-ghosts =
    { $n ->
        [one] Nobody else came, so your rival is a recording of a real game. This game is unrated.
       *[other] Nobody else came, so your rivals are recordings of real games. This game is unrated.
    }
match-still-there = Still there? The game goes on without you in { $clock } s.
match-here = I’m here
match-out = This game is going on without you.
match-out-why = The game went on without you. Whoever leaves, or goes quiet for too long, ranks last.
match-rematch-missed = The rematch began without you.
match-own-result = See your result
match-deserted =
    { $n ->
        [one] { $name } has left, so there’s no rematch.
       *[other] The others have left, so there’s no rematch.
    }
match-someone-looking = Someone is looking for a game. Leave this one to play them?
match-switch = Play them
match-next = Next opponent
match-leave-rated = You’ll rank last, and it will count toward your rating.
match-leave-unrated = You can’t come back to this game, but your rating won’t change.
