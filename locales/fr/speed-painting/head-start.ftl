speed-own-head-start = Partez ! Vous avez une longueur d’avance.
speed-head-start-one = { $name } a une longueur d’avance
speed-head-start-several = { $n } personnes ont une longueur d’avance
speed-grid-on-its-way = Les autres reçoivent la grille à la fin du compte à rebours.
