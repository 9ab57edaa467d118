pace-label = Tempo
pace-name-relaxed = Ruhig
pace-name-standard = Normal
pace-name-quick = Flott
pace-custom = Individuell
pace-minutes = { $least }–{ $most } min
pace-about = ca. { $n } min
pace-rated = Gewertet
pace-partly-rated = Zählt anteilig
pace-unrated = Ungewertet

## Under "More settings"

pace-counts = Diese Partie zählt bei allen für die Wertung.
pace-counts-partly = Diese Partie ist kurz und zählt daher zu { $percent } % für die Wertung.

## For a host whose guests have not played this game

pace-go-easy = Auf „{ pace-name-relaxed }“ stellen

## Speed Painting

pace-two-small-grids = Zwei 3×3
