pace-label = Ritmo
pace-name-relaxed = Tranquilo
pace-name-standard = Normal
pace-name-quick = Rápido
pace-custom = A medida
pace-minutes = { $least }–{ $most } min
pace-about = aprox. { $n } min
pace-rated = Puntuable
pace-partly-rated = Puntúa menos
pace-unrated = Amistosa

## Under "More settings"

pace-counts = Esta partida cuenta para el rating de todos.
pace-counts-partly =
    Esta partida es corta, así que para el rating vale el { $percent }{"\u00A0"}% de una completa.

## For a host whose guests have not played this game

pace-go-easy = Cambiar a { pace-name-relaxed }

## Speed Painting

pace-two-small-grids = Dos 3×3
