### A grid and its palette, in a room, a lesson or the editor.

## What a screen reader says of a square

grid-label = { $size } by { $size } grid
# $paint is a number, a color, or one of the next two messages.
grid-square = Row { $row }, column { $column }: { $paint }
grid-pair = { $number } { $color }
grid-empty = empty
grid-wrong = Wrong
grid-starter = Came painted, and locked
grid-penciled =
    { $n ->
        [0] Penciled nothing
       *[other] Penciled { $values }
    }
# $mark is one of the next two messages.
grid-mark =
    { $side ->
        [right] Right: { $mark }
        [left] Left: { $mark }
        [below] Below: { $mark }
       *[above] Above: { $mark }
    }
grid-sum =
    { $crossed ->
        [true] sum not { $sum }
       *[false] sum { $sum }
    }
grid-mix =
    { $crossed ->
        [true] mix not { $color }
       *[false] mix { $color }
    }

## The palette. The five tools share the width of a phone.

paint-aid = Aid
paint-pencil = Pencil
paint-undo = Undo
paint-redo = Redo
paint-erase = Erase
# Spoken after a color: the numbers that it has not been paired with.
paint-unused =
    { $n ->
        [0] Unused: none
       *[other] Unused: { $numbers }
    }
paint-used = Used { $n } times

## Spoken after a stroke

paint-pencil-on = Pencil on
paint-pencil-off = Pencil off
# $value is a number or a color.
paint-removed = { $value } removed
paint-erased = Erased
paint-undone = Undone in row { $row }, column { $column }
paint-redone = Redone in row { $row }, column { $column }

## The player aid

aid-title = Player aid
aid-mixes = Mixes
aid-mix = { $mix } is { $one } and { $other }
aid-sums = Sums
aid-crossed = Crossed out: not 5.
