## Runs side by side, with a column for each player. $leg is "grid" or "tile".

runs-title = Side by side
runs-leg =
    { $leg ->
        [grid] Grid { $n }
       *[tile] Tile { $n }
    }
runs-unfinished =
    { $leg ->
        [grid] Unfinished
       *[tile] No match
    }
runs-errors =
    { $n ->
        [one] { $n } error
       *[other] { $n } errors
    }
runs-seconds = { $seconds }{"\u00A0"}s
runs-fastest = Fastest
runs-total = Total
runs-same-time = { $name } took just as long as you.
# $gap is a time, and $n is how many ghosts there were.
runs-ahead =
    { $n ->
        [one] You were { $gap } faster than the ghost.
       *[other] You were { $gap } faster than the best of the ghosts.
    }
runs-behind = { $name } was { $gap } faster.
