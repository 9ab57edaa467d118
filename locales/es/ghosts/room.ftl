## A race against ghosts, which are recordings of the players of a finished game

ghosts-title = Carrera fantasma
ghosts-leaving = La carrera termina aquí. No cuenta para ningún ranking, y puedes repetirla.
ghosts-again = Repetir la carrera
ghosts-home = Inicio
ghosts-both-runs = Ver ambas partidas
