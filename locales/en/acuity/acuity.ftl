### Playing Acuity. $you is whether $name is the reader, and $clock counts down.

## Every variation

acuity-ready = Eyes ready…
acuity-find = Find: { $symbols }
acuity-sending-match = Sending your match…
acuity-sending-call = Sending your call…
acuity-sending-challenge = Sending your Challenge…
acuity-sending-declare = Sending your declaration…
acuity-sending-move = Sending your move…
acuity-giving-up = Giving up…

## What a player is doing, in a word or two under their name

acuity-is-seeing = sees it!
acuity-is-challenging = challenges
acuity-is-out = sits out
acuity-is-flipping = flips
acuity-is-declaring = declares!
acuity-is-beaten = beaten
acuity-is-racing = { $n } to go

## The standard game

acuity-round = Round { $round } of { $rounds }
acuity-flip = Flip
acuity-challenge = Challenge
acuity-find-each = Find each tile where the board’s tiles meet.
acuity-flips-first =
    { $you ->
        [true] You flip the first tile.
       *[false] { $name } flips the first tile.
    }
acuity-your-flip = Your turn to flip.
acuity-waiting = Waiting for another player to come back.
acuity-who-first = Who will see it first?
acuity-touch-it = Find this pattern across tiles, and touch it.
acuity-sees-it =
    { $you ->
        [true] You see it!
       *[false] { $name } sees it!
    }
acuity-in-line = { $name } was first{ acuity-margin }. You’re up if they miss.
acuity-challenges =
    { $you ->
        [true] You challenge
       *[false] { $name } challenges
    }: { $n ->
        [one] { $n } second.
       *[other] { $n } seconds.
    }
acuity-says-none =
    { $you ->
        [true] You say there is no match!
       *[false] { $name } says there is no match!
    }
acuity-seconds = { $clock }{"\u00A0"}s
acuity-too-slow =
    { $you ->
        [true] Woops! You ran out of time.
       *[false] Woops! { $name } ran out of time.
    }
acuity-showed-none =
    { $you ->
        [true] Woops! That was not a match.
       *[false] Woops! { $name } picked a wrong place.
    }
acuity-sit-out = Woops! You sit out for this tile.
acuity-back-at-most = Back in { $clock } at most.

## Helps for younger players

acuity-younger-first = Wait: the younger players go first.
acuity-early-look = The younger players get an early look.
acuity-count = Count to ten before you call.
acuity-go = Go!
acuity-forbidden = { $name } may not use that match. Keep looking!
acuity-no-woops = No harm done. Look again!
acuity-call-stands = { $refusal } Quick, show another!
acuity-snatch = Snatch it!
acuity-snatch-where = Snatch it! Touch it in the bright area.
acuity-snatch-others = The younger players may snatch it.
acuity-snatch-missed = Not that one. Try again!
acuity-found =
    { $you ->
        [true] You found it.
       *[false] { $name } found it.
    } Can the younger ones snatch it?

## How a tile was won. The $loser of a Challenge pays a tile.

acuity-last-tile = The last tile
acuity-prize =
    { $worth ->
        [one] the tile
       *[other] { $worth } points
    }{ $timed ->
        [true] {" "}in { $seconds }{"\u00A0"}s
       *[false] {""}
    }
acuity-wins =
    { $you ->
        [true] You win { acuity-prize }.
       *[false] { $name } wins { acuity-prize }.
    }
acuity-wins-from =
    { $you ->
        [true] You win { acuity-prize }, and one from { $loser }.
       *[false] { $name } wins { acuity-prize }, and one from { $loser }.
    }
acuity-wins-from-you = { $name } wins { acuity-prize }, and one from you.
acuity-wins-challenge =
    { $you ->
        [true] You win the Challenge.
       *[false] { $name } wins the Challenge.
    } { $missed ->
        [0] There was no match.
        [one] Everyone missed a match.
       *[other] Everyone missed { $missed } matches.
    }

## Close calls. The margin is given only when it is small.

acuity-margin =
    { $close ->
        [true] {" "}by { $gap }{"\u00A0"}s
       *[false] {""}
    }
acuity-beat =
    { $you ->
        [true] You beat
       *[false] { $name } beat
    } { $move ->
        [call] { $loser }’s call
       *[challenge] { $loser }’s Challenge
    }{ acuity-margin }.
acuity-beat-you =
    { $move ->
        [call] { $name } beat your call{ acuity-margin }.
       *[challenge] { $name } beat your Challenge{ acuity-margin }.
    }

## Variations with no calls. Their small button has room for two lines of eight letters.

acuity-hand = Tiles
acuity-tap-pattern = Find this pattern where tiles meet, and touch it.
acuity-matches =
    { $you ->
        [true] You match a tile.
       *[false] { $name } matches a tile.
    }
acuity-no-match = Woops! That is not a match.
acuity-back-in = Woops! Back in { $clock }{"\u00A0"}s

## The race

acuity-hold = Hold
acuity-take-back = Take back
acuity-declare = Declare!
# On a tile, in tiny letters.
acuity-held = held
acuity-race-who = Who will match a whole hand first?
# A clock follows, at the other end of the top bar.
acuity-race-ends-in = With no match, it ends in
acuity-race-idle = The race ends in a minute, unless someone matches a tile.
acuity-declares =
    { $you ->
        [true] You win unless someone matches a held tile in time.
       *[false] { $name } declares! Match a held tile.
    }
acuity-you-are-out = { $name } matched a tile that you declared, so you are out.
acuity-beaten =
    { $you ->
        [true] { $rival } matched a tile that you declared, so you rank last.
       *[false] { $rival } matched a declared tile, so { $name } ranks last.
    }
acuity-beaten-by-you = You matched a declared tile, so { $name } ranks last.
acuity-beaten-rank = Declared and was beaten, so ranks last.
acuity-race-end-all-matched =
    { $you ->
        [true] You were the first to match a whole hand.
       *[false] { $name } was the first to match a whole hand.
    }
acuity-race-end-declared =
    { $you ->
        [true] You declared.
       *[false] { $name } declared.
    } Nobody matched a declared tile in time.
acuity-race-end-last-standing = Only one racer was left.
acuity-race-end-stuck = Nobody could match or declare any more, so the fewest tiles left wins.
acuity-race-end-time = Nobody matched a tile for three minutes, so the fewest tiles left wins.
acuity-race-end-host = The host ended the game.
acuity-race-end-everyone-left = Everyone left.

## Solitaire and the cooperative game

acuity-together = Together
acuity-set-aside = Set aside
acuity-aside-here = Tiles that you set aside wait here.
acuity-full-clear = A full clear in { $time }!
acuity-all-matched = Every tile is matched.
acuity-cleared = Cleared in { $time }!
acuity-stuck =
    { $n ->
        [one] The last tile has no match, so that counts as cleared.
       *[other] The last { $n } tiles have no match, so that counts as cleared.
    }
acuity-time-up = Time is up
# The headline of a game that was given up.
acuity-another-time = Maybe next time
acuity-added = Wrong matches added { $time }.

## Advanced Solitaire

acuity-advanced = Advanced
acuity-pass = No match
acuity-joins = No match? Then it joins the board.
acuity-wrong-joins = A wrong match joins the board.
acuity-look-again = Look again
acuity-tap-spot = Tap a free spot for this tile.
acuity-spot = Tile row { $row }, column { $column }
acuity-turn = Turn
acuity-lay = Lay it

## Records. Each total is the caption of a large figure, which is $n.

acuity-give-up = Give up
acuity-give-up-ask = Give up?
acuity-give-up-note = The game ends with no record.
acuity-total-matched = matched
acuity-total-wrong = wrong
acuity-total-time = time
acuity-total-score = score
acuity-total-board = on the board
acuity-record-needs = For a record, play the whole pile to the end, with no help.
acuity-record-needs-two = A cooperative record needs at least two people who stay to the end.
acuity-off-the-records = This game does not count for the server’s public records.
acuity-new-best = A new best!
# $best is a time, or a number of tiles such as "9 tiles".
acuity-your-best = Your best is { $best }.
acuity-see-records = See the records
