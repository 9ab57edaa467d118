## Painting

speed-kind = { $size }×{ $size }, { $level }
speed-countdown = Brushes ready…
speed-goal = Be the first to fill the grid, then announce it.
speed-go = Grid { $round }: go! Use the arrow keys to move through it.
speed-to-go =
    { $n ->
        [one] { $n } square to go
       *[other] { $n } squares to go
    }
speed-announce = Announce!
speed-announces =
    { $you ->
        [true] You announce.
       *[false] { $name } announces.
    }
speed-half-done =
    { $n ->
        [one] Half are done. You have { $n } second.
       *[other] Half are done. You have { $n } seconds.
    }
speed-give-up = Give up this grid
speed-give-up-ask = Give up?
speed-give-up-note = You get no points for this grid, but you stay in the game.
speed-give-up-yes = Give up

## Beside a player's name, where there is room for about ten letters

speed-progress = Squares painted

## While others paint

speed-who-first = Who will finish first?
# $place is such as "1st".
speed-announced = Announced! You’re { $place }.
speed-at-stake =
    { $n ->
        [one] { $n } point if every square is right.
       *[other] { $n } points if every square is right.
    }
speed-gave-up = You gave up on this grid.
speed-sending = Sending…
speed-sending-give-up = Letting the others know…
speed-sending-grid = Sending your grid…
speed-sending-grid-note = It counts if it arrives before the round ends.
speed-still-painting =
    { $n ->
        [one] { $n } player still painting.
       *[other] { $n } players still painting.
    }
speed-awaited =
    { $n ->
        [one] Waiting for { $n } player to come back before the clock runs out.
       *[other] Waiting for { $n } players to come back before the clock runs out.
    }
speed-you-can-end = You can end the round from the menu.
speed-host-can-end = The host can end the round.

## When a slow connection made someone miss the end of a round

speed-late = Too late
speed-late-announce = Your announcement of grid { $round } arrived too late to count.
speed-late-give-up = Grid { $round } was over before your “{ speed-give-up-yes }” arrived.
speed-late-nothing = You get 0 points for that grid.

## The review's cards, two to the width of a phone

speed-verification = The checked grids
speed-solution = The solution
speed-solution-tap = Tap to see why
speed-own = Your grid
speed-own-finish = Finish it for fun
speed-own-solved = Solved, just for fun
speed-errors =
    { $n ->
        [0] no errors
        [one] { $n } error
       *[other] { $n } errors
    }

## What the cards open

speed-reasoning = The reasoning
speed-reasoning-failed = The reasoning didn’t load. Please try again.
speed-verdict-right = Every square is right.
speed-verdict-wrong =
    Wrong squares are striped. { $n ->
        [0] No mark is broken, but a pair is used twice.
        [one] They break { $n } mark, ringed here.
       *[other] They break { $n } marks, ringed here.
    }
speed-no-points = just for fun
speed-practice-solved = That’s it!
speed-practice-back = Back to the results

## While the big screen checks the grids

speed-watch-screen = Eyes on the big screen!
speed-own-unchecked = Your grid is about to be checked…
speed-skip =
    { $next ->
        [real-game] Skip the checking
        [ranking] Skip to the final ranking
       *[grid] Skip to the next grid
    }

## How the round went

speed-own-right =
    { $n ->
        [0] No errors! Nobody was left to beat, so there are no points this time.
        [one] All right! You get { $n } point.
       *[other] All right! You get { $n } points.
    }
speed-own-errors =
    { $n ->
        [one] { $n } error: you get { $points } for this grid.
       *[other] { $n } errors: you get { $points } for this grid.
    }
speed-own-nothing = You get 0 points.
speed-ended-one-left = Only one player was left painting.
speed-ended-raced = The ghosts’ recordings were played to the end.
speed-ended-time = Time ran out.
speed-ended-everyone-left = Everyone has left.
speed-ended-away = The last painters had been away too long.
speed-ended-host = The host ended the round.
speed-ended-gave-up = The last painters gave up.
speed-beat =
    { $you ->
        [true] You beat { $other } by { $gap }{"\u00A0"}s.
       *[false] { $name } beat { $other } by { $gap }{"\u00A0"}s.
    }
speed-beat-you = { $name } beat you by { $gap }{"\u00A0"}s.
speed-missed =
    { $you ->
        [true] You announced too late.
       *[false] { $name } announced too late.
    }
speed-missed-by =
    { $you ->
        [true] You announced too late by { $gap }{"\u00A0"}s.
       *[false] { $name } announced too late by { $gap }{"\u00A0"}s.
    }

## Moving on

speed-ready = Ready
speed-waiting = Waiting for the others
speed-after-last =
    { $next ->
        [real-game] End the practice
       *[ranking] Final ranking
    }
speed-onward-in =
    { $next ->
        [real-game] Practice ends in { $clock } at the latest.
        [ranking] Final ranking in { $clock } at the latest.
       *[grid] Next grid in { $clock } at the latest.
    }
speed-onward-when-ready =
    { $next ->
        [real-game] Practice ends when all are ready.
        [ranking] Final ranking when all are ready.
       *[grid] Next grid when all are ready.
    }
speed-magazine = The magazine
speed-magazine-note = These grids are no secret any more. Print them, or finish them at leisure.
speed-magazine-open = Open the magazine
