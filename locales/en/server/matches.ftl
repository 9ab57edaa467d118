match-name-title = Play { $game }
match-name-why = This is the name that your opponents will see. Keep it, or type your own.
match-name-go = Play now
refused-no-matches = { $game } has no opponents to be matched with.
