## The lobby

speed-pitch = Everyone gets the same logic grid. Finish it first, and get it right.
speed-how-announce =
    Announce when your grid is full. You earn a point for each player who is still painting.
speed-how-round =
    The round ends when one player is left. Then the announced grids are checked, and errors cost
    points.
trial-pitch = One player, one logic grid, and the clock.
trial-goal = Fill the grid, then announce it. Each wrong announcement adds 30 seconds.
speed-how-keys = Enter twice announces.

## The settings

speed-fresh = Brand-new grids
speed-chosen-magazine = Magazine: { $title }
speed-grids = Grids
speed-grids-five = Two 3×3, three 4×4
speed-grids-1 = One 3×3
speed-grids-3 = Three 3×3
speed-grids-2-1 = Two 3×3, one 4×4
speed-grids-0-3 = Three 4×4
speed-grids-4-6 = Four 3×3, six 4×4
speed-grids-0-2-1 = Two 4×4, one 5×5
speed-level = Level
speed-level-climbing = Climbing
speed-level-named = { CAPITALIZED($level) }
speed-penalty = Errors cost
speed-per-error = 1 for each wrong square
speed-per-grid = 1 for a wrong grid
speed-forfeit = The grid’s points, plus 1
speed-crowd-penalty = Big group, so no guessing: a grid with any error loses its points, and 1 more.
speed-forfeit-note =
    With this many players, guessing may pay. Under “More settings”, set “{ speed-penalty }” to
    “{ speed-forfeit }”.
speed-limit = Each grid
speed-minutes = { $n } minutes
speed-no-limit = No limit
speed-closing = Once half are done
speed-no-hurry = No hurry

## Beside a player's name, where there is room for about ten letters

speed-tag-ready = ready
speed-tag-done = done!
speed-tag-gave-up = gave up
