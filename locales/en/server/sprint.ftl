### Acuity's sprint on the server's pages.

## Starting one alone, from the home page

sprint-alone = Acuity Sprint
sprint-alone-pitch = Ten tiles, and each has a match. How fast can you find them?
sprint-alone-play = Play<span class="unseen"> a Sprint</span>

## The recap

sprint-tile = Tile { $n } of { $count }.
sprint-outline-found = Solid outlines were found.
sprint-outline-missed = The dashed one is a match that nobody showed.
sprint-matched-tiles = Tiles matched: { $n } of { $played }.
sprint-unmatched-cost = A tile that was not matched counts as its whole time limit.
sprint-unplayed = The game ended with { recap-tiles } to go.
sprint-see-where = See tile { $n } on the board
sprint-found-by = Tile { $tile }: found by { $n } of { $seats }
sprint-woops =
    { $n ->
        [1] Woops! { $name } picks a wrong place.
       *[other] Woops! { $name } picks a wrong place { $n } times.
    }
sprint-passes = { $name } passes.
sprint-woopses-and-passes = Wrong matches: { $wrong }. Passes: { $passes }.
sprint-tile-ends =
    { $why ->
        [all-answered] Everyone who is here has answered.
        [time] Time is up for this tile.
        [host] The host ends this tile.
       *[game-over] The game ends during this tile.
    }

## The replay

sprint-finds =
    { $n ->
        [one] { $name } finds a match, for { $n } point.
       *[other] { $name } finds a match, for { $n } points.
    }
# These two come after a player's name.
sprint-took = in { $seconds } s
sprint-has-passed = has passed
