ghosts-title = Course de fantômes
ghosts-leaving = La course s’arrête là. Elle ne compte dans aucun classement, et vous pourrez la refaire.
ghosts-again = Refaire la course
ghosts-home = Accueil
ghosts-both-runs = Voir les deux courses
