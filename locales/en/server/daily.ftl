### The daily: its puzzles, its pages and the text that a player shares.

daily-grid = { $size }×{ $size }, { $level }
daily-grid-terms = The clock starts when the grid appears, and nothing stops it. A wrong announcement adds { $penalty } seconds, and you have { $minutes } minutes at most.
daily-sprint = a sprint of { $tiles } tiles
daily-sprint-terms = Your time is the total for all the tiles. One that you don’t match counts as { $seconds } seconds.
daily-no-such-day = There is no daily for that day.
daily-rank = { $rank } of { $of }

## The text to share

daily-share-title =
    { $late ->
        [true] Game Night daily, { $day } (played later)
       *[false] Game Night daily, { $day }
    }
daily-share-puzzle = { $game }: { $puzzle }
daily-share-streak =
    { $n ->
        [one] 🔥 { $n } day in a row
       *[other] 🔥 { $n } days in a row
    }
