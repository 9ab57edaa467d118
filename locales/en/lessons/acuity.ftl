### The lesson of Acuity. The names of its three steps share one line on a phone.

## An edge match

lesson-acuity-edge = Edge
lesson-acuity-edge-task =
    The big tile’s pattern hides across tiles, any way up. Touch it on the board.
lesson-acuity-edge-hint = Look for two green diamonds side by side, in the bright part.
lesson-acuity-edge-praise = Yes, an edge match!

## A corner match

lesson-acuity-corner = Corner
lesson-acuity-corner-task =
    This one hides where four tiles meet, and it lies on its side. Touch it.
lesson-acuity-corner-hint = Try the bright part, where the two stars are on top.
lesson-acuity-corner-praise = Yes, a corner match!

## A turning match

lesson-acuity-turn = Turn
lesson-acuity-turn-task = This one needs a tile turned. Touch its left half: a circle above a star.
lesson-acuity-turn-pick = Pull in a ringed symbol by tapping it. Then Show.
lesson-acuity-turn-hint = Tap the bright part, then pull in the yellow star.
lesson-acuity-turn-praise = Yes, a turning match!

## After a slip. $hint is the step's own hint.

lesson-acuity-mirrored = Close, but that is its mirror image. { $hint }
lesson-acuity-elsewhere = Not there. { $hint }
lesson-acuity-needs-turn = Right place! Now tap the star beside it to pull it in.
lesson-acuity-needs-no-turn =
    Right place, and it needs no turn. To undo it, tap the marked symbol in the close-up.

## In any step

lesson-acuity-point = Quick, touch the place on the board! Then press Show.
lesson-acuity-show = That’s your “I see it!” Now press Show.
lesson-acuity-find = Find this pattern.
lesson-acuity-found = You found it!
lesson-acuity-tile = Find, clockwise from top left: { $symbols }.
lesson-acuity-where = The bright part is at row { $row }, column { $column }.
lesson-acuity-keys = Keys: arrows move, { $turn } turns, Space calls and shows.

## At the end

lesson-acuity-recap-look = Look first! Once you touch, you have only seconds to show.
lesson-acuity-recap-stakes = Wrong? You sit that tile out.
lesson-acuity-recap-challenge = No match? Press Challenge.

## What is different in a sprint

lesson-acuity-sprint-show = Now press Show.
lesson-acuity-sprint-quick = Find each tile as fast as you can: on an edge, at a corner or with a turn.
lesson-acuity-sprint-stakes = Wrong? Wait a few seconds, and try again.
lesson-acuity-sprint-pass = Stuck? Press Pass.
