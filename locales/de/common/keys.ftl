# Notiz, Hilfe, Tipp, Prüfen and Inhalt.
key-pencil = N
key-aid = H
key-hint = T
key-check = P
key-grids = I
