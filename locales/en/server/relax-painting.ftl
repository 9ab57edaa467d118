### What Relax Painting refuses.

relax-refused-no-grid = This magazine has { $count } grids.
relax-refused-solved = This grid is solved. Start it over to paint it again.
