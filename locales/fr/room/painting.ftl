paint-grid = Grille { $round }
paint-grid-of = Grille { $round } sur { $rounds }
paint-next-grid = Grille suivante
paint-magazine = Magazine
paint-stored-magazine = Un magazine enregistré

## How to play

paint-how-squares =
    Donnez à chaque case un chiffre et une couleur. Chaque paire de chiffre et de couleur apparaît
    une fois, et une seule.
paint-how-marks =
    Entre deux cases, un chiffre est leur somme, et une couleur leur mélange. Un repère barré est
    faux.
paint-how-keys =
    Au clavier : les flèches pour se déplacer, les chiffres et { $paints } pour peindre, { $pencil }
    ou Maj+lettre pour le crayon, Retour arrière pour effacer, Ctrl+Z pour annuler, { $aid } pour
    l’aide-mémoire.

## Stepping through reasoning

paint-step = { $step } sur { $steps }
paint-step-back = Retour
paint-step-next = Suite
