### Help for younger players.

refused-starter-square = That square came painted, and it’s right.
refused-grid-held-back = A younger player has a head start. Your grid is on its way.
replay-waits-for-grid = Waiting for the head start to end.
replay-all-have-grid = The head start ends, and everyone has the grid.
recap-waited = began { $n }{"\u00A0"}s later
recap-starter-squares =
    { $n ->
        [one] { $n } starter square
       *[other] { $n } starter squares
    }
refused-younger-unseated = That player has no seat in the next game.
refused-younger-bot = A bot can’t be a younger player.
