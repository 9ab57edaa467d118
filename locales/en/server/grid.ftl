# What a screen reader calls a grid on a page that only shows it.
grid-picture = A { $size } by { $size } grid
# $paints are its squares from left to right, such as "2 yellow, empty, 1 red (wrong)".
grid-picture-row = Row { $row }: { $paints }.
grid-picture-wrong = { $paint } (wrong)
