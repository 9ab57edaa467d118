### A game's pace, its length, and whether it is rated. These stand on narrow buttons.

pace-label = Pace
pace-name-relaxed = Relaxed
pace-name-standard = Standard
pace-name-quick = Quick
pace-custom = Custom
pace-minutes = { $least }–{ $most } min
pace-about = about { $n } min
pace-rated = Rated
pace-partly-rated = Partly rated
pace-unrated = Unrated

## Under "More settings"

pace-counts = This game counts toward everyone’s rating.
pace-counts-partly = This game is short, so it counts for { $percent }% of a full one in the ratings.

## For a host whose guests have not played this game

pace-go-easy = Switch to { pace-name-relaxed }

## Speed Painting

pace-two-small-grids = Two 3×3
