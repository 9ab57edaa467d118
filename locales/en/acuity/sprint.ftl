### Acuity's sprint. $seconds is a number such as "2.4", and $time is such as "1:05".

## While a tile is hunted

sprint-tile-of = Tile { $n } of { $all }
# On a button with room for eight letters.
sprint-pass = Pass
# Beside a player's name.
sprint-is-passing = passed
sprint-you-passed = You passed on this one.
sprint-back-in = You can try again.
# $place is such as "5th".
sprint-you-found =
    { $n ->
        [one] You found it { $place }: { $n }{"\u00A0"}point!
       *[other] You found it { $place }: { $n }{"\u00A0"}points!
    }
sprint-still-looking =
    { $n ->
        [one] { $n } player is still looking.
       *[other] { $n } players are still looking.
    }

## Once it is over

sprint-finders = Who found it
sprint-seconds = { $seconds }{"\u00A0"}s
sprint-found-in = Found in { $seconds }{"\u00A0"}s.
sprint-not-this-time = Not this time.
sprint-tile-over = That tile is done.
sprint-here-it-is = Here it is!
sprint-how-many =
    { $n ->
        [0] Nobody found it.
        [one] { $n } player found it.
       *[other] { $n } players found it.
    }
sprint-fastest =
    { $you ->
        [true] You were the fastest.
       *[false] { $name } was the fastest.
    }
sprint-just-ahead =
    { $close ->
        [true] { $name } was just { $gap }{"\u00A0"}s ahead.
       *[false] { $name } was ahead by a hair.
    }

## Alone

sprint-so-far = Your time so far is { $time }.
sprint-unfound-so-far = That counts as { $seconds }{"\u00A0"}s. { sprint-so-far }
sprint-done-in = Done in { $time }!
# The caption of a large figure, which is $n.
sprint-total-unfound = not found
sprint-record-needs = For a record, play all of 10 tiles at 30 seconds each, with no help.
