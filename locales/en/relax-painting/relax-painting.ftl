## Painting. The first three buttons share the width of a phone.

relax-grids = Grids
relax-check = Check
relax-hint = Hint
# It takes the place of "Hint" once there is one, and has room for about eight letters.
relax-why = Why?
relax-got-it = Got it
relax-look =
    Look at row { $row }, column { $column }. { $outdated ->
        [true] A friend has just painted there.
       *[false] Ask again for the reason.
    }
relax-errors =
    { $n ->
        [0] No errors so far.
        [one] { $n } square wrong, shown striped.
       *[other] { $n } squares wrong, shown striped.
    }
relax-not-yet = Not right yet. Try a check, or a hint.
relax-watching = You are watching.
relax-joins = { $name } joins in.
# Beside a player's name.
relax-tag-on = on grid { $round }

## Until the server has answered

relax-finishing = Finishing…
relax-wiping = Starting this grid over…
relax-checking = Checking…
relax-asking = Asking for a hint…
relax-opening = Opening grid { $round }…

## A solved grid

relax-beautiful = Beautiful!
relax-all-solved = The whole magazine!
relax-solved =
    { $helped ->
        [true] Solved in { $clock }, with help.
       *[false] Solved in { $clock }.
    }
relax-new-best = Your best time!
relax-best-is =
    { $isYours ->
        [true] Your best is { $clock }.
       *[false] The best is { $clock }.
    }

## The list of grids

relax-kind = { $size }×{ $size } { $level }
relax-best = best { $clock }

## Starting over, and finishing

relax-wipe = Start this grid over
relax-wipe-ask = Start over?
relax-wipe-note = This grid is wiped for everyone. Its best time stays.
relax-wipe-yes = Start over
relax-finish = Finish
relax-finish-for-now = Finish for now
relax-ending =
    { $n ->
        [0] No grids solved this time
        [one] { $n } grid solved this time
       *[other] { $n } grids solved this time
    }
relax-saved =
    Your progress is saved, and the same players will pick it up. See all of it in { $magazine }.
