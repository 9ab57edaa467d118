## The lobby

relax-pitch = Solve a magazine’s grids together, in any order and at any pace.
relax-how-shared = Everyone paints the same grids, and your progress is kept for next time.
relax-how-hints =
    A hint first points at a place; ask again for the reason. Only a grid solved with no hint or
    check can set a best time.
relax-how-keys =
    { $hint } hints and steps through the reasons, { $check } checks, { $grids } lists the grids.
