avatar-title = Couleur et emblème
avatar-color = Votre couleur
avatar-emblem = Votre emblème
avatar-shared = { $n } autres
avatar-twin = { $name } a fait le même choix.
avatar-helps = Mes coups de pouce
avatar-done = Terminé
avatar-no-seat = Vous n’avez pas de place dans cette salle pour l’instant.
avatar-not-saved = Votre choix n’est pas passé. Réessayez dans un instant.

## The colors that are not also paints

color-teal = bleu canard
color-pink = rose
color-brown = marron
color-lime = vert anis

## The emblems

emblem-cat = chat
emblem-rocket = fusée
emblem-heart = cœur
emblem-fish = poisson
emblem-moon = lune
emblem-flower = fleur
emblem-bolt = éclair
emblem-rabbit = lapin
emblem-boat = voilier
emblem-sun = soleil
emblem-mushroom = champignon
emblem-note = note de musique
emblem-leaf = feuille
