title-acrylogic = Acrylogic

## Why a game is not rated

unrated-too-few-people =
    Il faut au moins deux personnes pour une partie classée, et les robots ne comptent pas.
unrated-too-few-here =
    Il faut au moins deux personnes présentes pour une partie classée. Les robots ne comptent pas.
unrated-ghosts = Une course contre des enregistrements ne compte dans aucun classement.
unrated-no-rivals = Dans cette partie, il n’y a pas d’adversaires.
unrated-short-clock = L’un des délais est plus court que d’habitude.
unrated-host-stepped-in =
    L’hôte a exclu quelqu’un, ou a arrêté une manche que quelqu’un jouait encore.
unrated-everyone-left = Tout le monde est parti avant la fin.
unrated-inhuman-speed = Certains temps étaient trop rapides pour que nous puissions les garantir.
unrated-called-off =
    La partie s’est arrêtée avant sa première grille ou tuile : elle n’a pas de résultat.
unrated-known-magazine = Quelqu’un a peut-être déjà vu ces grilles.
unrated-per-grid-penalty =
    Quand une grille fausse ne coûte que 1 point, répondre au hasard peut payer.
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
