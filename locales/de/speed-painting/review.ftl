review-standings = Der Stand nach diesem Gitter
review-all-grids = Alle { $n } Gitter
