### Why a magazine file is refused.

file-too-large = This file is larger than 1 MB, which is the limit for a magazine.
file-error-at =
    Line { NUMBER($line, useGrouping: 0) }, column { NUMBER($column, useGrouping: 0) }: { $cause }

## Each of these is the $cause above. $cell is what the file has at that place.

file-is-a-document = this is not a plain text file. Save it as text or CSV.
file-not-text = this is not a text file.
file-no-grid = there is no grid here. A grid begins like ". 4 . { color-green } ."
file-too-many-grids = a magazine holds at most { $most } grids.
file-bad-beginning = a grid begins with a square ("."), not "{ $cell }". Put "#" before a note.
file-bad-size = a line of squares must have 3, 4 or 5 of them.
file-long-line = "{ $cell }" is one too many: this line takes { $wanted }.
file-short-line = this line is too short: it takes { $wanted }, with "-" for no mark.
file-ends-in-grid = the file ends after { $found } of this grid's { $lines } lines.
file-ends-in-sheet = the file ends before all { $rows } rows of the grid that begins here.
file-not-a-square = "{ $cell }" stands where a square (".") belongs.
file-square-for-mark = a square stands where a mark belongs. Write "-" for no mark.
file-not-a-mark = "{ $cell }" is not a mark. Write a sum, a color, or "-" for none.
file-no-such-sum = no two squares of a { $size }×{ $size } grid make { $sum }.
file-no-such-mix = no two squares of a { $size }×{ $size } grid make { $color }.
file-outside = "{ $cell }" lies outside a { $size }×{ $size } grid.
file-on-corner = "{ $cell }" lies where four squares meet, not on a border.
file-unplaced =
    there are too few marks around "{ $cell }" to tell where its grid lies. Type "." in each square
    of that grid, or clear this cell if it belongs to none.
file-two-readings =
    the grid here can be read in two ways, because two of its edges have no marks. Type "." in each
    of its squares.

## What a line takes, which is $wanted above. No number here is below 2.

file-line-of-squares = { $squares } squares and { $borders } borders
file-line-of-borders = { $borders } borders

## Checking the grids. One of the first two is the $grid in the others.

file-grid = Grid { $number }
file-grid-at-line = Grid { $number } (line { NUMBER($line, useGrouping: 0) })
file-solutions =
    { $count ->
        [0] { $grid } has no solution.
        [1] { $grid } has one solution.
       *[other] { $grid } has several solutions.
    }
file-grid-too-hard = { $grid } takes too long to check. Is a mark missing?
file-out-of-time = { $grid } is as far as there was time to check. Split the file.
