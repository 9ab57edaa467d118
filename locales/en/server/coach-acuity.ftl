### What the coach says of a game of Acuity. A $kind of match is edge, corner or turn.

coach-acuity-clean =
    { $n ->
        [one] One match found, none missed, and no Woops. Sharp eyes!
       *[other] { $n } matches found, none missed, and no Woops. Sharp eyes!
    }
coach-acuity-counts =
    { $found ->
        [0] No match found this time
        [one] You found one match
       *[other] You found { $found } matches
    }, and { $missed ->
        [0] none got away.
        [one] one got away.
       *[other] { $missed } got away.
    }
coach-acuity-woopses =
    { $n ->
        [one] You had one Woops.
       *[other] You had { $n } Woopses.
    }
coach-acuity-quiet = I have no miss to show you. A tile that goes to someone quicker is not one.

## A tile to look at again

coach-tiles = Tiles to look at again
coach-tile = Tile { $n }
coach-let-go =
    { $how ->
        [passed] You passed.
        [time] Time ran out.
        [challenged] You called a Challenge.
        [unanswered] Nobody answered the Challenge.
       *[set-aside] You set it aside.
    }
coach-was-there =
    { $kind ->
        [edge] There was an edge match.
        [corner] There was a corner match.
       *[turn] There was a match with a turn.
    }
coach-was-none = There was no match for you to show.
coach-found-after-all = You found it in the end.
coach-outline =
    { $turned ->
        [true] The solid outline is the match, with the arrow’s tile already turned.
       *[false] The solid outline is the match.
    }
coach-other-matches =
    { $n ->
        [one] There was one more.
       *[other] There were { $n } more.
    }
coach-outline-claim = The dashes mark where you pointed.
coach-claim =
    { $flaw ->
        [mirror] You showed its mirror image: the same symbols, going around the other way.
        [turn] You had the right place, but not the right turn, and so showed this.
        [order] You showed the right four symbols, in another order.
        [one-symbol] You showed this, which is just one symbol off.
       *[symbols] You showed this, which has other symbols.
    }
coach-unplaced =
    { $why ->
        [too-slow] You called, and ran out of time to show it. Look first, and then call.
       *[no-match] You had a Woops on this tile.
    }
# These two are for a screen reader.
coach-place = Its top left symbol is in row { $row }, column { $column }.
coach-place-turn =
    The tile in row { $row }, column { $column } turns { $direction ->
        [clockwise] clockwise.
       *[counterclockwise] counterclockwise.
    }

## Edges, corners and turns

coach-kinds = Edges, corners and turns
coach-kind =
    { $kind ->
        [edge] Edges
        [corner] Corners
       *[turn] Turns
    }
coach-slower =
    { $kind ->
        [edge] You are slower on edges
        [corner] You are slower on corners
       *[turn] You are slower on turns
    }: typically { $typical } s, against { $usual } s for your other matches.
coach-misses =
    { $kind ->
        [edge] Edges get away from you
        [corner] Corners get away from you
       *[turn] Turns get away from you
    }: you missed { $missed } of the { $tiles } tiles where that was the plainest match, and
    { $elsewhere } of the other { $others }.
coach-passes-over =
    { $kind ->
        [edge] You seem to overlook edges
       *[corner] You seem to overlook corners
    }: there was one for { $tiles } of the tiles that you matched, and you took { $taken ->
        [0] none.
       *[other] just { $taken }.
    }
coach-too-early =
    It is too early to tell whether one kind slows you down. I need { $needed } tiles that you found
    or missed, and have { $n } so far.
coach-even = No kind stands out as a weak spot. I compare your times on a kind once you have found { $needed } of it.
coach-table = Your matches, by kind
coach-table-note =
    { $n ->
        [one] From one tile.
       *[other] From your latest { $n } tiles in games like this one.
    } Each time is a typical one, and a miss counts under the plainest match that was there.
coach-kind-heading = Kind
coach-found-heading = Found
coach-time-heading = Time
coach-missed-heading = Missed
coach-seconds = { $seconds } s
