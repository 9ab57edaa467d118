## A race against ghosts, which are recordings of the players of a finished game

ghosts-title = Ghost race
ghosts-leaving = The race ends here. It counts on no ladder, and you can run it again.
ghosts-again = Race again
ghosts-home = Home
ghosts-both-runs = See both runs
