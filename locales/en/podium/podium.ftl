### After a game, and after the night.

## Headlines

podium-winner =
    { $you ->
        [true] You win!
       *[false] { $name } wins!
    }
podium-two-tie = { $one } and { $other } tie!
podium-many-tie = { $n } players tie!
# $place is such as "18th".
podium-own-place = You came { $place } of { $n }.
podium-game-over = Game over
podium-called-off = Called off

## Under a player's name

podium-last-left = Left early, so ranks last.
podium-last-removed = Removed by the host, so ranks last.
podium-last-abandoned = Abandoned the game, so ranks last.
podium-rating =
    { $isClub ->
        [true] Club rating { $rating } { $change }
       *[false] Rating { $rating } { $change }
    }
podium-too-fast = Not rated this time

## Under the ranking

podium-abandoned =
    { $you ->
        [true] You abandoned this game.
       *[false] { $name } abandoned this game.
    }
podium-removed =
    { $you ->
        [true] You were removed by the host.
       *[false] { $name } was removed by the host.
    }
podium-left =
    { $you ->
        [true] You left early.
       *[false] { $name } left early.
    }
podium-absent =
    { $n ->
        [one] { $names } was away for the whole game, and has no result.
       *[other] { $names } were away for the whole game, and have no result.
    }
podium-about-ratings = About ratings
podium-short = This short game counts for { $percent }% of a full one.
podium-damped = A rematch on the same day moves ratings less.
podium-replay = Watch the replay
podium-more = More about this game
# $change is such as "+18, up 2 to 3rd".
podium-rank-change = Your rating: { $change }
podium-on-points = On points
podium-coach = Ask the coach
# $n is how many people played.
podium-race-ghosts =
    { $n ->
        [one] Race your ghost
       *[other] Race the ghosts
    }
podium-dare = Send “Beat my time”

## What comes next

podium-again = Play again
podium-change = Change game
podium-next = Next: { $game }
podium-next-up = Next up: { $game }.
podium-stay = Stay here: { $name } picks the next game.

## The night

night-so-far = Tonight so far
night-won = Won { $wins } of { $games }
night-points = Up to 100 points a game: the more people you beat, the more you get.
night-games =
    { $n ->
        [one] { $n } game played together.
       *[other] { $n } games played together.
    }
night-end = End the night
night-end-ask = End the night?
night-end-podium = Everyone sees the podium, and there are no more games in this room.
night-end-recap = Everyone gets the recap, and there are no more games in this room.
night-winner =
    { $you ->
        [true] You win the night!
       *[false] { $name } wins the night!
    }
night-good-night = Good night!
night-next-time = For next time
night-return-code =
    { $n ->
        [one] Take a screenshot of your return code. It brings your history back on another night.
       *[other] Take a screenshot of these return codes. Each brings its player’s history back on another night.
    }
night-password = Or add a password
night-recap = See and share the recap
night-recap-private = See the recap
