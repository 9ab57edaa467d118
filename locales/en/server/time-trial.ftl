### A time trial in the rules, its recap and its replay.

rules-acrylogic-time-trial =
    <b>In a time trial</b>, such as the daily grid, you paint alone against the clock. A wrong
    announcement tells you only that it is wrong, adds { $penalty } to your time, and lets you paint on.
recap-trial-solved =
    { $n ->
        [0] Solved in { $time }, on the first try.
        [one] Solved in { $time }, with 30 s for a wrong announcement.
       *[other] Solved in { $time }, with 30 s for each of { $n } wrong announcements.
    }
recap-trial-unsolved =
    { $why ->
        [time] Time ran out before this grid was solved.
        [gave-up] This grid was given up.
       *[other] This grid was left unsolved.
    }
replay-announces-wrong = { $name } announces a wrong grid, which adds { $n } s.
replay-trial-wrong =
    { $n ->
        [0] no wrong announcements
        [one] { $n } wrong announcement
       *[other] { $n } wrong announcements
    }
