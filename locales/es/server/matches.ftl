match-name-title = Jugar a { $game }
match-name-why = Este es el nombre que verán tus rivales. Déjalo así, o escribe el tuyo.
match-name-go = Jugar ya
refused-no-matches = En { $game } no hay rivales que buscar.
