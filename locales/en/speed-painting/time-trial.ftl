### One player against the clock.

trial-checking = Checking…
trial-not-right = Not right yet: +30 s
trial-give-up-note = You see the solution, but you get no time and cannot go on with this grid.
trial-watching = You are watching a time trial.
trial-show-wrong =
    { $n ->
        [0] Against the clock!
        [one] { $n } wrong announcement
       *[other] { $n } wrong announcements
    }
trial-solved = Solved in { $time }!
trial-time-up = Time ran out
trial-unsolved = Not this time
trial-no-time = Not every grid was solved
trial-penalties =
    { $n ->
        [0] Right on the first try.
        [one] That includes 30 s for a wrong announcement.
       *[other] That includes 30 s for each of { $n } wrong announcements.
    }
