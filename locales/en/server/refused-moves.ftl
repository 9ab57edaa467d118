### Why a game refuses a move. $close says that it lost a race narrowly, by $gap seconds.

## Painting

refused-no-such-square = That square is not on the grid.
refused-no-such-number = A { $size }×{ $size } grid has no { $number }.
refused-no-such-color = A { $size }×{ $size } grid has no { $color }.
refused-wrong-round = We are on round { $number } now.
refused-incomplete = Every square needs a number and a color first.
refused-no-round = No round is under way.
refused-round-not-begun = The round has not begun yet.
refused-round-over = This round is over.
refused-just-missed =
    This round is over. You missed it by { NUMBER($gap, minimumFractionDigits: 2) } s.
refused-announced = You have announced this grid, so it cannot change.
refused-gave-up = You have given up on this grid.
refused-no-review = There is no review to move on from.

## Acuity's board

refused-wrong-tile = That tile is not in play.
refused-no-such-place = That place is not on the board.
refused-no-such-symbol = That symbol is not on the board.
refused-on-one-tile = A match lies across two or four tiles, never on just one.
refused-bad-turn = Only a tile under the place can be turned.
refused-waiting-for-player = The game is waiting for another player to come back.

## Calls and Challenges

refused-face-down = The tile is still face down.
refused-nothing-to-flip = There is no tile to flip just now.
refused-not-flipper = It is someone else’s turn to flip.
refused-sitting-out = You are sitting out for this tile.
refused-challenger = You made the Challenge, so the others do the looking.
refused-already-found = You have already matched this tile.
refused-already-passed = You passed on this tile. The next one is coming.
refused-already-called = You have called already. Now show where.
refused-challenge-over = The Challenge has run out.
refused-not-called = Call “I see it!” first.
refused-already-shown = You have shown your match already.
refused-out-of-time = Your time ran out.
refused-already-pointed = You have touched a place already.
refused-too-far = Stay within one symbol of where you first touched.
refused-challenge-came-first =
    { $close ->
        [true] Another Challenge came first by { NUMBER($gap, minimumFractionDigits: 2) } s.
       *[false] Another Challenge came first.
    }
refused-call-came-first =
    { $close ->
        [true] A call came first by { NUMBER($gap, minimumFractionDigits: 2) } s.
       *[false] A call came first.
    }

## Help for younger players

refused-head-start = The younger players still have their head start.
refused-early-look = Nobody can challenge until everyone has seen the tile.
refused-snatch = Someone has found it, and only younger players may snatch it.
refused-outside-edge = For you, the board’s outer ring is off limits.
refused-natural-only = You may not turn a tile.
refused-turning-only = You must turn a tile.
refused-matches-unturned = That place matches without a turn, so you may not use it.
# $why is one of the four sentences above, here and in the next.
refused-call-stands = { $why } This time your call stands.
refused-call-withdrawn = { $why } No harm done: look again.

## Acuity's variations

refused-sitting-out-briefly = You are sitting out for a few seconds.
refused-spoiled = Someone has just turned a tile there. No harm done.
refused-race-not-begun = The race has not begun yet.
refused-beaten = Someone matched a tile that you declared, so you are out of this race.
refused-declarer = You have declared, so the others do the looking.
refused-too-many-held = You may hold at most { $most } of your tiles.
refused-declared-first = Someone else has declared first.
refused-tiles-left = Match or hold each of your tiles before you declare.
refused-bad-spot = Lay the tile on a free spot, beside one that is there.
refused-must-lay = That match was wrong, so this tile goes on the board.
refused-already-wrong = You have announced this very grid already, and it was not right.
refused-no-rematch = This game is played only once.
