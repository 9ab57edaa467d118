### What Relax Painting refuses, and why a walk-through is refused.

relax-refused-no-grid = This magazine has { $count } grids.
relax-refused-solved = This grid is solved. Start it over to paint it again.
hint-refused-early = The reasoning is shown once a round has ended.
