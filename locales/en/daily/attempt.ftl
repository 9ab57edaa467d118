### The room of one attempt at a daily.

attempt-title = The daily
attempt-leave =
    This is your one attempt, and it won’t count for the table or your streak. To come back to it
    later, just close this page instead. The clock keeps running.
attempt-leave-past = Your attempt at this day ends with no time, and you cannot try it again.

## Where it stands

# $place is such as "3rd".
attempt-rank =
    { $isToday ->
        [true] { $place } of { $of } so far today
       *[false] { $place } of { $of } that day
    }
attempt-first =
    { $isToday ->
        [true] First to finish today
       *[false] Only you finished that day
    }
attempt-uncounted = This was a past day’s puzzle, so it counts for no table or streak.
attempt-no-time = With no time, this one stays off the table.
attempt-unlisted = This time is not on the table.
attempt-too-fast = That is faster than we think a person can play, so it comes last on the table.
attempt-new-best = You beat { $time }, your best for this kind of puzzle!
attempt-best-stands = Your best for this kind of puzzle is { $time }.
attempt-other-counts = Finishing today’s other puzzle still counts for your streak.
attempt-streak =
    { $n ->
        [one] Day 1 of your streak. Make it two tomorrow!
       *[other] That’s a streak of { $n } days!
    }
attempt-next-in =
    { $hours ->
        [0] New puzzles come within the hour.
        [one] New puzzles come in about { $hours } hour.
       *[other] New puzzles come in about { $hours } hours.
    }
attempt-name = Your name, for the table

## Sharing

attempt-share = Share
attempt-share-title = Your result
attempt-share-note = It gives nothing away.
attempt-copy = Copy
attempt-copied = Copied. Paste it wherever you like.
attempt-copy-yourself = Copy the selected text.
attempt-send = Send it…

## Where to go from here

attempt-table =
    { $isToday ->
        [true] Today’s table
       *[false] That day’s table
    }
attempt-past-days = More past days
attempt-other = Next: { $game }
attempt-other-today = Today’s { $game }
attempt-play-now = Play now
