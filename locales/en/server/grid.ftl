# What a screen reader calls a grid on a page that only shows it.
grid-picture = A { $size } by { $size } grid
