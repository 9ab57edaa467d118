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

## The page of a day

daily-title = The daily
daily-lead = Two puzzles a day, the same for everyone, and one attempt at each. Finish either to start a streak.
daily-past-day = This day is over. You can play it once, for no table or streak.
daily-to-today = Back to today
daily-to-the-day = Go to the daily
daily-streak =
    { $n ->
        [one] Day { $n }
       *[other] { $n } days in a row
    }
daily-streak-kept = Today is in your streak. Come back tomorrow for day { $n }.
daily-streak-at-stake = Finish either puzzle today to keep your streak going.
daily-all-played = That’s all for today. Tomorrow brings two new puzzles, and past days are open below.
daily-best-streak =
    { $n ->
        [one] Your best streak is { $n } day.
       *[other] Your best streak is { $n } days.
    }
daily-next-in-hours =
    { $n ->
        [one] The next puzzles come in about { $n } hour.
       *[other] The next puzzles come in about { $n } hours.
    }
daily-next-in-minutes =
    { $n ->
        [one] The next puzzles come in { $n } minute.
       *[other] The next puzzles come in { $n } minutes.
    }
daily-name-offer = You’re on the table! What name shall we put there?
daily-name-save = Save

## One game's card

daily-puzzle = { CAPITALIZED($puzzle) }
daily-play = Play
daily-play-game = Play { $game }
daily-go-back = Go back in
daily-under-way = Your attempt is under way, and its clock is running.
daily-gave-up = You stopped before the end, so this one has no time.
daily-ran-out = Time ran out before you finished, so this one has no time.
daily-played-later = You played it after its day, so it counts for no table or streak.
daily-taken-off = The server’s operator has taken this time off the table.
daily-none-that-day = This game had no puzzle that day.
daily-look-back = Look back at your game
daily-share = Share your result
daily-share-label = Your result, which spoils nothing
daily-copy = Copy

## The tables

daily-tables-today = Today’s times
daily-tables-then = That day’s times
daily-table-title = { $game }: the daily’s times
daily-in-club = Today’s daily
daily-whose-table = Whose times
daily-everyone = Everyone
daily-no-times =
    { $today ->
        [true] Nobody has set a time yet today.
       *[false] Nobody set a time that day.
    }
daily-too-fast = Too fast for a person

## The calendar

daily-past-days = Past days
daily-past-days-note = Missed one? Pick a day and play it. It counts for no table or streak.
daily-calendar-day =
    { $mark ->
        [counted] { $day }: finished on the day
        [tried] { $day }: played
       *[open] { $day }: not played
    }
daily-key-counted = Finished on the day
daily-key-tried = Played
daily-earlier = Earlier
daily-later = Later

## Before a newcomer's attempt

daily-new-to = New to { $game }?
daily-one-attempt = You get just one attempt at today’s puzzle. The lesson takes half a minute, and has no clock.
daily-teach-me = Teach me first
daily-start = Start the clock
