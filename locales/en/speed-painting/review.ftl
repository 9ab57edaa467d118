### What a phone tells of a round of Speed Painting, in place of a big screen.

review-standings = The standings after this grid
review-all-grids = All { $n } grids
