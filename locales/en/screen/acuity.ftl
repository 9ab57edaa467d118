### Acuity on the big screen.

## How to play, in the lobby. Each is a caption of up to 110 letters.

acuity-demo-find = Find the tile’s pattern where tiles meet. Any way up counts.
acuity-demo-turn = You may give one tile a quarter turn to complete the pattern.
acuity-demo-call =
    See it? Touch it on your phone. Then be quick: you have { $show } s to press Show!
acuity-demo-challenge = No match? Challenge! The tile is yours unless someone finds one in { $n } s.
acuity-demo-two-points = Find the tile’s pattern where tiles meet, for 2 points.
acuity-demo-one-point = If you give a tile a quarter turn to complete it, that is 1 point.
acuity-demo-hand = Your tiles are on your phone. Be the first to find them all where tiles meet.
acuity-demo-declare =
    No match? Hold the tile. With only held tiles left, declare, and dare the others to find one.
acuity-demo-aside = No match? Set it aside, and try again once the board has changed.
acuity-demo-together = You are one team, with five minutes to clear the pile.
acuity-demo-lay = No match? The tile joins the board. Keep the board small!

## The spotlight's large line. It does not wrap, so 24 letters are the most beside a name.

acuity-tv-find = Find this!
acuity-tv-find-these =
    { $n ->
        [one] Find this!
       *[other] Find these!
    }
acuity-tv-last-tile = The last tile!
acuity-tv-hold-on = One moment…
acuity-tv-no-peeking = No peeking!
acuity-tv-sees-it = { $name } sees it!
acuity-tv-found = { $name } found it!
acuity-tv-woops = Woops!
acuity-tv-challenges = { $name } challenges!
acuity-tv-wins = { $name } wins it!
acuity-tv-was-right = { $name } was right!
acuity-tv-matches = { $name } found one!
acuity-tv-race-on = The race is on!
acuity-tv-hurry = Hurry!
acuity-tv-declares = { $name } declares!
acuity-tv-wins-race = { $name } wins!
acuity-tv-race-over = The race is over!
acuity-tv-lay-it = Where will it go?
acuity-tv-grows = The board grows!

## The two smaller lines under it

acuity-tv-flips = { $name } flips the tile.
acuity-tv-prove-wrong = No match, really? Find one before time runs out!
acuity-tv-woops-why =
    { $why ->
        [too-slow] { $name } ran out of time.
       *[no-match] { $name } picked a wrong place.
    }
acuity-tv-woops-by = Woops, { $name }!
acuity-tv-out =
    { $n ->
        [one] { $names } sits out for this tile.
       *[other] { $names } sit out for this tile.
    }
acuity-tv-many-out =
    { $n ->
        [one] { $n } player sits out for this tile.
       *[other] { $n } players sit out for this tile.
    }
acuity-tv-withdrawn = { $name } tried a match that is not allowed. Keep looking!
acuity-tv-younger-first = Younger players first, while the older ones count!
acuity-tv-snatch = Younger players: snatch it in the bright area!
acuity-tv-seen-in =
    { $worth ->
        [one] Spotted in { $seconds } s.
       *[other] Spotted in { $seconds } s, with no turn.
    }
acuity-tv-close =
    { $close ->
        [true] So close! { $name } was { $gap } s behind.
       *[false] So close! { $name } was just behind.
    }
acuity-tv-pays = { $name } loses the Challenge, and pays a tile.
acuity-tv-missed =
    { $n ->
        [0] There was no match.
        [one] Everyone missed a match!
       *[other] Everyone missed { $n } matches!
    }
acuity-tv-sits-out-briefly = Back in 10 s.
acuity-tv-adds-time = That adds 10 s.
acuity-tv-must-lay = The tile joins the board.
acuity-tv-hand-left =
    { $n ->
        [0] And that was the last!
        [one] Just one to go!
       *[other] { $n } to go.
    }
acuity-tv-match-declared =
    { $n ->
        [one] Find this tile in time to stop the win!
       *[other] Find any of these in time to stop the win!
    }
acuity-tv-unfound =
    { $n ->
        [one] Nobody found this tile in time.
       *[other] Nobody found any of these in time.
    }
acuity-tv-beaten = { $name } had declared it, and is out of the race.
acuity-tv-race-idle = With no new match, the race ends.

## Labels

acuity-tv-declared = declared
acuity-tv-tally = { $n } of { $all } found
acuity-tv-aside = Set aside, and still to find

## The sprint

sprint-demo-show = Everyone plays every tile! Touch it on your phone and press Show, within { $n } s.
sprint-demo-score = The sooner you find it, the more you score. A wrong match sits you out for 3 s.
sprint-tv-all-play = Everyone plays every tile. The sooner, the better!
sprint-tv-worth =
    { $n ->
        [one] The next match earns { $n } point.
       *[other] The next match earns { $n } points.
    }
# $n is how many have found the tile, and is at least 2.
sprint-tv-latest = { $name } too! That makes { $n }.
# The spotlight's large line.
sprint-tv-fastest = { $name } was fastest!
sprint-tv-counts-as = That counts as { $seconds } s.
