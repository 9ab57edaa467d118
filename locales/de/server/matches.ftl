match-name-title = { $game } spielen
match-name-why = Diesen Namen sehen die anderen. Behalte ihn oder gib deinen eigenen ein.
match-name-go = Jetzt spielen
refused-no-matches = Für { $game } können wir dir niemanden suchen.
