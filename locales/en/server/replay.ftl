### A finished game's replay, with a caption for each step.

replay-title = Replay of { $game }
replay-result = The result of { $game }

## The controls

replay-back = Back
replay-forward = Forward
# Without scripts, it goes to the slider's step.
replay-go = Go
replay-play = Play
replay-pause = Pause
replay-slider = Step

## Any game

replay-began = Go!
replay-paused = The host pauses.
replay-resumed = Play goes on.
replay-left-idle = Everyone has gone, and nobody comes back.
replay-ended = The game ends.
replay-abandons = { $name } abandons the game.
replay-host-abandons = The host abandons the game.
replay-removed = { $name } is removed by the host.
replay-leaves = { $name } leaves.

## Speed Painting

replay-paints = { $name } paints row { $row }, column { $column }.
replay-pencils = { $name } pencils row { $row }, column { $column }.
replay-announces =
    { $n ->
        [0] { $name } announces.
        [one] { $name } announces, for { $n } point.
       *[other] { $name } announces, for { $n } points.
    }
replay-announces-late = { $name } announces a moment too late.
replay-gives-up = { $name } gives up.
replay-round-ends =
    { $why ->
        [one-left] Only one player is still painting. The grids are checked.
        [solved] The grid is right.
        [raced] The ghosts’ recordings are over. The grids are checked.
        [time] Time is up. The grids are checked.
        [gave-up] Nobody is painting any more. The grids are checked.
        [away] The last painters have been away too long. The grids are checked.
        [host] The host ends the round. The grids are checked.
       *[everyone-left] Everyone has left. The grids are checked.
    }
replay-next-grid = On to the next grid.
replay-grid-to-come = Grid { $n } of { $grids } is about to begin.
# $points is such as "3 points".
replay-done = { $points }, done

## Relax Painting

replay-relax-checked = Grid { $n }: a check
replay-relax-hinted = Grid { $n }: a hint
replay-relax-solved = Grid { $n }: solved!
replay-relax-wiped = Grid { $n }: started over

## Acuity: what a player does

replay-player-called = { $name } calls “I see it!”
replay-player-pointed = { $name } touches the board.
replay-player-shown = { $name } shows a place.
replay-player-challenged = { $name } challenges.
replay-player-challenged-late = { $name } challenges a moment too late.
replay-player-matched = { $name } matches a tile.
replay-player-missed = { $name } picks a wrong place.
replay-player-came-back-in = { $name } is back in.
replay-player-snatch-missed = { $name } misses the snatch.
replay-player-declared = { $name } declares victory.
replay-player-set-aside = { $name } sets the tile aside.
replay-player-call-withdrawn = { $name } shows a match that they may not use, and looks again.
replay-wins-tile =
    { $worth ->
        [1] { $name } wins the tile.
       *[other] { $name } wins the tile, worth { $worth } points.
    }
replay-wins-tiles =
    { $worth ->
        [1] { $name } wins the tile, and one from { $rival }.
       *[other] { $name } wins the tile, worth { $worth } points, and one from { $rival }.
    }

## Acuity: what happens at the table

replay-table-flipped = A tile is flipped.
replay-table-all-came-back-in = Everyone is back in.
replay-table-head-start-ended = The head start is over.
replay-table-snatch-opened = The younger players may snatch it.
replay-table-round-cut = The host ends the round.
replay-table-held = A tile is held, or taken back.
replay-table-laid = The tile joins the board.
replay-tile-to-find = The tile to find
replay-last-tile = The last tile

## Acuity: after a player's name

replay-declares = declares
replay-sits-out = sits out
replay-has-called = has called
