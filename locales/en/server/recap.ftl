### A finished game's page.

recap-replay = Replay
recap-that-night = That night
recap-magazine = Magazine
recap-result = Result
recap-round = Round { $n }
recap-round-short = R{ $n }
recap-ranks-last = Whoever is out before the end ranks last, whatever their score.
recap-see-rankings = See the rankings
recap-called-off = Called off
recap-unknown = We cannot find that game. It may not be over yet.

## In place of a rating

recap-bot = bot
recap-too-fast = not rated

## Speed Painting

recap-the-grids = The grids
recap-grids = Grids
recap-grid = Grid { $n }
recap-solution = The solution
recap-grid-points = Points for this grid
recap-points = Points
recap-penalty = Penalty
recap-errors =
    { $n ->
        [one] { $n } error
       *[other] { $n } errors
    }
# $place is an ordinal, such as "2nd".
recap-done = Done { $place }, { recap-errors }
recap-unfinished-painting = Did not finish
recap-unfinished-gave-up = Gave up
recap-unfinished-away = Was away
recap-unfinished-left = Out of the game
recap-round-ended =
    { $why ->
        [one-left] The round ended because only one player was left painting.
        [raced] Once the grid was announced, the ghosts’ recordings were played to the end.
        [time] The round ended because time ran out.
        [gave-up] The round ended because the last painters gave up.
        [away] The round ended because the last painters had been away too long.
        [host] The host ended the round.
       *[everyone-left] The round ended because everyone had left.
    }

## Acuity: how the game ended

recap-beaten = { $rival } matched a declared tile, so { $name } ranks last.
recap-host-ended = The host ended the game.
recap-everyone-left = Everyone left.
recap-race-all-matched = { $name } was the first to match a whole hand.
recap-race-declared = { $name } declared. Nobody matched a declared tile in time.
recap-race-last-standing = Only one racer was left.
recap-race-stuck = Nobody could match or declare any more, so the fewest tiles left wins.
recap-race-idle = Nobody matched a tile for three minutes, so the fewest tiles left wins.
recap-tiles =
    { $n ->
        [one] { $n } tile
       *[other] { $n } tiles
    }
recap-pile-all-matched = Every tile was matched.
recap-pile-stuck = No match was left with { recap-tiles } to go, so that counts as cleared.
recap-pile-time = Time ran out with { recap-tiles } to go.
recap-pile-given-up = The game was given up with { recap-tiles } to go.
recap-time = The time is { $time }.
recap-time-added =
    { $n ->
        [one] That is { $played } of play, and { $added } for { $n } wrong match.
       *[other] That is { $played } of play, and { $added } for { $n } wrong matches.
    }
recap-time-added-so-far = Wrong matches have added { $added } to the time.
recap-board-score =
    { $unplayed ->
        [0] The score is { $score }: { recap-tiles } on the board. Lower is better.
       *[other]
            The score is { $score }: { recap-tiles } on the board, and { $unplayed } left unplayed.
            Lower is better.
    }

## Acuity: the picture of one tile's matches

recap-tile-by-tile = Tile by tile
recap-board-picture = The board
recap-outline-won = The solid outline won it.
recap-outline-missed = Dashed ones are matches that nobody showed.
recap-outline-no-other = There was no other match.
recap-outline-none = There was no match.

## Acuity: a line for each thing that happened to a tile

recap-first-board = { $name } begins with a board of { $n } tiles
recap-gives-up-on = { $name } gives up on { recap-tiles }
recap-woops =
    { $why ->
        [too-slow] Woops! { $name } runs out of time.
       *[other] Woops! { $name } picks a wrong place.
    }
recap-woops-adds =
    { $why ->
        [too-slow] Woops! { $name } runs out of time, which adds { $seconds } s.
       *[other] Woops! { $name } picks a wrong place, which adds { $seconds } s.
    }
recap-beats-declaration = { $name } matches this declared tile, which puts { $rival } out.
recap-won =
    { $how ->
        [challenge] { $name } by Challenge
        [no-turn] { $name } in { $seconds } s, with no turn
       *[other] { $name } in { $seconds } s
    }
recap-won-ahead = { recap-won }, ahead of { $rival } by { $gap } s
recap-lays-it = { $name } lays it on the board
recap-never-matched = Never matched
recap-loses-challenge = { $name } loses the Challenge, and a tile
recap-takes-tile = { $name } takes that tile
recap-place =
    { $turned ->
        [true] At row { $row }, column { $column }, with a turn.
       *[false] At row { $row }, column { $column }.
    }
# How many matches nobody showed.
recap-missed = { $n } missed
recap-no-other-match = No other match
recap-no-match = No match
recap-show-round = Show the tiles of round { $n }
recap-round-cut = The host ends round { $n }.
recap-round-over = End of round { $n }.
