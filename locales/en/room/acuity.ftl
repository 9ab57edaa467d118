### Playing Acuity. $you is whether $name is the reader, and $clock counts down.

## Every variation

acuity-tiles =
    { $n ->
        [one] { $n } tile
       *[other] { $n } tiles
    }
acuity-tap-to-turn = Tap a symbol to turn
acuity-no-turning = No turning allowed
acuity-rule-edge = Keep off the outer ring.
acuity-rule-natural = You may not turn a tile.
acuity-rule-turning = You must turn a tile.

## Variations with no calls. Their small button has room for two lines of eight letters.

acuity-to-go = { acuity-tiles } to go

## Solitaire and the cooperative game

acuity-left = { acuity-tiles } to go.

## Advanced Solitaire

acuity-board-has = The board has { acuity-tiles }. Keep it small.
acuity-board-of = A board of { acuity-tiles }
acuity-board-sum = { acuity-tiles } on the board, and { $rest } left unplayed.
