title-acrylogic = Acrylogic

## Why a game is not rated

unrated-too-few-people =
    Il faut au moins deux personnes pour une partie classée, et les robots ne comptent pas.
unrated-too-few-here =
    Il faut au moins deux personnes présentes pour une partie classée. Les robots ne comptent pas.
unrated-no-rivals = Dans ce jeu, il n’y a pas d’adversaires.
unrated-short-clock = Un délai est plus court que sa valeur par défaut.
unrated-host-stepped-in =
    L’hôte a exclu une personne connectée, ou a arrêté une manche qu’elle jouait encore.
unrated-everyone-left = Tout le monde est parti avant la fin.
unrated-inhuman-speed = Un jeu d’une vitesse surhumaine ne compte pas pour la cote.
unrated-called-off =
    La partie s’est arrêtée avant sa première grille ou tuile : elle n’a pas de résultat.
unrated-known-magazine = Seul un magazine tout juste généré compte pour le classement.
unrated-per-grid-penalty =
    Avec une seule pénalité par grille, annoncer n’importe quoi peut rapporter plus que bien jouer.
unrated-help-on = Un coup de pouce pour les plus jeunes est activé.

## Records

contest-on-board = { $variation } { $board }
contest-tiles =
    { $count ->
        [one] { $count } tuile
       *[other] { $count } tuiles
    }

## On a player's page, above the average time that one takes

statistics-each-answer = Par réponse
statistics-each-square = Par case
statistics-each-match = Par correspondance

## In place of a name. A number may follow.

name-anonymous = Anonyme
name-deleted = Compte supprimé
bot-name-easy = Robot Gribouille
bot-name-medium = Robot Croquis
bot-name-hard = Robot Maestro
