### What Speed Painting and Relax Painting share.

paint-grid = Grid { $round }
paint-grid-of = Grid { $round } of { $rounds }
paint-next-grid = Next grid
paint-magazine = Magazine
# It stands in for a title that has not arrived.
paint-stored-magazine = A saved magazine

## How to play

paint-how-squares =
    Give every square a number and a color. Each pair of number and color appears exactly once.
paint-how-marks =
    A number on a border is the sum of the two squares, and a color is their mix. A crossed mark is
    false.
paint-how-keys =
    Keys: arrows move, digits and { $paints } paint, Shift or { $pencil } pencils, Backspace erases,
    Ctrl+Z undoes, { $aid } opens the aid.

## Stepping through reasoning

paint-step = { $step } of { $steps }
paint-step-back = Back
paint-step-next = Next
