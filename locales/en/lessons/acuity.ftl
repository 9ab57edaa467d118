### The lesson of Acuity. The names of its three steps share one line on a phone.

## An edge match

lesson-acuity-edge = Edge
lesson-acuity-edge-task =
    The big tile’s pattern hides across the edge between two tiles. Spot it, then press “I see it!”
lesson-acuity-edge-pick = Now tap the middle of that place on the board, and press Show.
lesson-acuity-edge-hint = Look for two green diamonds side by side, in the bright part.
lesson-acuity-edge-praise =
    Yes! Two symbols from one tile and two from its neighbor make an edge match.

## A corner match

lesson-acuity-corner = Corner
lesson-acuity-corner-task =
    This one hides where four tiles meet, and it lies on its side. Any way up counts.
lesson-acuity-corner-pick = Tap the point where the four corners meet, and press Show.
lesson-acuity-corner-hint = Try the bright part, where the two stars are on top.
lesson-acuity-corner-praise = Yes! One symbol from each of four tiles makes a corner match.

## A turning match

lesson-acuity-turn = Turn
lesson-acuity-turn-task =
    This one needs a quarter turn of one tile. Find its left half: a circle above a star.
lesson-acuity-turn-pick =
    Tap the place. Then tap a ringed symbol to pull it in. Show when it matches.
lesson-acuity-turn-hint = Tap the bright part, then pull in the yellow star.
lesson-acuity-turn-praise = Yes! One quarter turn of one tile makes a turning match.

## After a slip. $hint is the step's own hint.

lesson-acuity-mirrored = Close, but that is its mirror image. { $hint }
lesson-acuity-elsewhere = Not there. { $hint }
lesson-acuity-needs-turn = Right place! Now tap the star beside it to pull it in.
lesson-acuity-needs-no-turn =
    Right place, and it needs no turn. To undo it, tap the marked symbol in the close-up.
lesson-acuity-call-first = Seen it? Press “I see it!” first, and then tap the place.

## In any step

lesson-acuity-found = You found it!
lesson-acuity-tile = Find, clockwise from top left: { $symbols }.
lesson-acuity-keys = Keys: arrows move, { $turn } turns, Space calls and shows.

## At the end

lesson-acuity-recap-look =
    In a game, look first and call second. After “I see it!” you have only a few seconds to show.
lesson-acuity-recap-stakes =
    Right, and the tile is yours. Wrong, and you sit out until the next one.
lesson-acuity-recap-challenge = No match anywhere? Press Challenge.
