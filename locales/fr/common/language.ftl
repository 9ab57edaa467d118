### This translation is model-made, and corrections are welcome.
###
### It says "vous", as a host would to a table, and avoids words that would give a player a gender.
### A no-break space comes before : ; ! ? » and after «, and the apostrophe is ’. Its words:
###
###   a game: un jeu; one play of it: une partie    round: manche       night: soirée
###   room: salle      lobby: salon      host: hôte      seat: place      big screen: grand écran
###   bot: robot       rating: cote      rankings: classement      rated: classée
###   recap: résumé    replay: rediffusion
###   grid: grille     square: case      mark: repère (barré)      number: chiffre
###   paint: peindre   pencil: crayon    hint: indice              player aid: aide-mémoire
###   announce: annoncer      booklet: livret      walk-through: solution pas à pas
###   tile: tuile      board: plateau    pile: pioche      place: emplacement
###   match: correspondance   flip: retourner      turn: pivoter      show: montrer
###   "I see it!": « Je la vois ! »      call: appel
###   Challenge: Défi         Woops: Oups          snatch: chiper     help: coup de pouce
###   sit out: sur la touche  outer ring: pourtour (a bord is where two tiles meet)
###   the daily: le jeu du jour         its puzzles: épreuves      streak: série
###   ghost: fantôme   dare: duel       drill: exercice            void: annuler

language-name = Français
language-switch = Langue
site-name = Game Night

ordinal =
    { $form ->
        [one] { $number }er
       *[other] { $number }e
    }
date-in-utc = { $day }, { $time } UTC

list-comma = ,{ " " }
list-and = { " " }et{ " " }
list-or = { " " }ou{ " " }
