## A race against ghosts, which are recordings of the players of a finished game

ghosts-title = Geisterrennen
ghosts-leaving = Das Rennen endet hier. Es zählt für keine Rangliste, und du kannst es wiederholen.
ghosts-again = Noch ein Rennen
ghosts-home = Startseite
ghosts-both-runs = Läufe vergleichen
