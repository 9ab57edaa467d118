### Speed Painting and Relax Painting on the big screen.

## How to play, in the lobby

paint-demo-squares = Give each square a number and a color. No two squares are alike.
paint-demo-sum = A number between two squares is their sum: 3{"\u00A0"}+{"\u00A0"}1{"\u00A0"}={"\u00A0"}4.
paint-demo-mix = A color between two squares is their mix: yellow and blue make green.
paint-demo-race = Finish first for the most points. Errors will cost you!
paint-demo-together = Everyone paints the same grid. Take your time!

## The key to the marks. The first three share one line.

paint-key-sum = their sum
paint-key-mix = their mix
paint-key-crossed = not this
paint-key-pairs = Each number comes once in each color.

## The race

speed-show-painting = { $n } still painting
# These two go under a name. $place is such as "1st".
speed-show-announces = finishes { $place }!
speed-show-with-others = and { $n } more finish!
speed-show-closing = Half are done. Hurry!
speed-show-awaited =
    { $n ->
        [one] Waiting for { $n } painter to come back
       *[other] Waiting for { $n } painters to come back
    }

## The review

speed-show-brushes-down = Brushes down!
# These four go under a name.
speed-show-took = { $place }, in { $clock }. Is it right?
speed-show-close-call = { $place }, only { $gap }{"\u00A0"}s behind!
speed-show-right = Spotless!
speed-show-takes-it = scores most on this grid!
speed-show-batch = Checking { $from } to { $to }
speed-show-shared = { $n } players tie on this grid!
speed-show-nobody-announced = Nobody finished this one
speed-show-nobody-scored = This grid beat everyone!
speed-show-ready =
    { $n ->
        [0] Tap Ready on your phone
       *[other] { $n } of { $of } ready
    }

## Relax Painting

relax-show-progress = { $n } of { $of } solved
relax-show-solved = Grid { $round } is solved.
relax-show-saved = Your progress is saved for next time.
