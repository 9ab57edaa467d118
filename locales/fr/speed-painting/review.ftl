review-standings = Le classement après cette grille
review-all-grids = Les { $n } grilles
