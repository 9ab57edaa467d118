avatar-title = Farbe und Zeichen
avatar-color = Deine Farbe
avatar-emblem = Dein Zeichen
avatar-shared = { $n } andere
avatar-twin = { $name } hat genau dasselbe.
avatar-helps = Hilfen für mich
avatar-done = Fertig
avatar-no-seat = Du hast in diesem Raum gerade keinen Platz.
avatar-not-saved = Das kam nicht an. Versuch es gleich noch mal.

## The colors that are not also paints

color-teal = türkis
color-pink = rosa
color-brown = braun
color-lime = hellgrün

## The emblems

emblem-cat = Katze
emblem-rocket = Rakete
emblem-heart = Herz
emblem-fish = Fisch
emblem-moon = Mond
emblem-flower = Blume
emblem-bolt = Blitz
emblem-rabbit = Hase
emblem-boat = Segelboot
emblem-sun = Sonne
emblem-mushroom = Pilz
emblem-note = Musiknote
emblem-leaf = Blatt
