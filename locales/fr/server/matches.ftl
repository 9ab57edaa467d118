match-name-title = Jouer à { $game }
match-name-why = Voici le nom que verront vos adversaires. Gardez-le, ou tapez le vôtre.
match-name-go = Jouer maintenant
refused-no-matches = Dans { $game }, il n’y a pas d’adversaires à vous trouver.
