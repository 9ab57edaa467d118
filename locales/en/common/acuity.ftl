### What a game of Acuity shares with its lesson.

## Shortcuts. Each is a different capital from A to Z.

acuity-key-turn = T
acuity-key-challenge = C
acuity-key-next = N
# It presses the small button, which holds, declares, sets aside or finds no match.
acuity-key-second = S

## Finding a match

acuity-see-it = I see it!
acuity-show = Show
acuity-tap-place = Touch the place on the board!
acuity-face-down =
    { $n ->
        [one] { $n } tile face down
       *[other] { $n } tiles face down
    }
# On the back of the pile, under $n, its number of tiles. Twelve letters fit.
acuity-on-pile = to go

## For screen readers

acuity-symbol =
    { $symbol ->
        [R] red square
        [Y] yellow star
        [G] green diamond
       *[B] blue circle
    }
acuity-symbols = { $a }, { $b }, { $c }, { $d }
acuity-tile = Clockwise from top left: { $symbols }
acuity-board = The board
acuity-board-by-keys = The board. Use the arrow keys to move over it.
# The symbols come first, so that someone who hunts by ear can move on sooner.
acuity-place = { $symbols }. Row { $row }, column { $column }
acuity-place-turned = { $symbols }. Row { $row }, column { $column }, turned
acuity-loupe = The place, and its turns
acuity-pull =
    Pull in the { acuity-symbol }: turn tile { $row }, { $column } { $direction ->
        [clockwise] clockwise
       *[counterclockwise] counterclockwise
    }
