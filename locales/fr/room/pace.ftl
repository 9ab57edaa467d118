pace-label = Rythme
pace-name-relaxed = Tranquille
pace-name-standard = Normal
pace-name-quick = Rapide
pace-custom = Sur mesure
pace-minutes = { $least }–{ $most } min
pace-about = environ { $n } min
pace-rated = Classée
pace-partly-rated = Semi-classée
pace-unrated = Non classée

## Under "More settings"

pace-counts = Cette partie compte pour la cote de tout le monde.
pace-counts-partly = Cette partie est courte : elle compte pour { $percent } % d’une partie entière.

## For a host whose guests have not played this game

pace-go-easy = Passer en { pace-name-relaxed }

## Speed Painting

pace-two-small-grids = Deux 3×3
