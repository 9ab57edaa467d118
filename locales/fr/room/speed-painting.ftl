## The lobby

speed-pitch = La même grille logique pour tout le monde. Finissez-la avant les autres, sans erreur.
speed-how-announce =
    Annoncez quand votre grille est pleine. Vous marquez un point par personne qui peint encore.
speed-how-round =
    La manche s’arrête quand il ne reste qu’une personne. On vérifie alors les grilles annoncées, et
    les erreurs coûtent des points.
trial-pitch = Une seule personne, une grille de logique, et le chrono.
trial-goal = Remplissez la grille, puis annoncez-la. Chaque annonce fausse ajoute 30 secondes.
speed-how-keys = Deux fois Entrée pour annoncer.

## The settings

speed-fresh = Des grilles inédites
speed-chosen-magazine = Magazine : { $title }
speed-grids = Grilles
speed-grids-five = Deux 3×3, trois 4×4
speed-grids-1 = Une 3×3
speed-grids-3 = Trois 3×3
speed-grids-2-1 = Deux 3×3, une 4×4
speed-grids-0-3 = Trois 4×4
speed-grids-4-6 = Quatre 3×3, six 4×4
speed-grids-0-2-1 = Deux 4×4, une 5×5
speed-level = Niveau
speed-level-climbing = Progressif
speed-level-named = { CAPITALIZED($level) }
speed-penalty = Pénalité
speed-per-error = 1 par case fausse
speed-per-grid = 1 par grille fausse
speed-forfeit = Points de la grille, plus 1
speed-crowd-penalty =
    Il y a du monde, alors pas de hasard : une grille fausse perd ses points, et 1 de plus.
speed-forfeit-note =
    Avec autant de monde, répondre au hasard peut payer. Dans « Plus de réglages », mettez
    « { speed-penalty } » sur « { speed-forfeit } ».
speed-limit = Par grille
speed-minutes = { $n } minutes
speed-no-limit = Sans limite
speed-closing = Quand la moitié a fini
speed-no-hurry = Rien ne presse

## Beside a player's name

speed-tag-ready = on y va
speed-tag-done = a fini !
speed-tag-gave-up = renonce
