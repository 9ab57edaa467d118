### What a phone tells of a round of Speed Painting, in place of a big screen.

# $place is such as "1st".
review-announced = { $name } is { $place } to announce!
review-standings = The standings after this grid
review-all-grids = All { $n } grids
