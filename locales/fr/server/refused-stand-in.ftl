refused-stand-in =
    Vous ne faites que remplacer l’hôte, à qui cela revient jusqu’à dix minutes d’absence.
