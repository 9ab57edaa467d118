unrated-practice = Ce n’est qu’un essai, donc rien ne compte.
refused-no-practice = Ce jeu n’a pas de manche d’essai.
