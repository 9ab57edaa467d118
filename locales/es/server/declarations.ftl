title-acrylogic = Acrylogic

## Why a game is not rated

unrated-too-few-people = Para el rating hacen falta al menos dos personas, y los bots no cuentan.
unrated-too-few-here =
    Para el rating hacen falta al menos dos personas presentes. Los bots no cuentan.
unrated-ghosts = Una carrera contra grabaciones no cuenta para ningún ranking.
unrated-no-rivals = En esta partida no hay a quién ganar.
unrated-short-clock = Uno de los límites de tiempo es más corto de lo habitual.
unrated-host-stepped-in =
    El anfitrión expulsó a alguien, o terminó una ronda que alguien seguía jugando.
unrated-everyone-left = Todo el mundo se fue antes del final.
unrated-inhuman-speed = Algunos tiempos fueron demasiado rápidos para darlos por buenos.
unrated-called-off =
    La partida terminó antes de mostrar su primera cuadrícula o ficha, así que no tiene resultado.
unrated-known-magazine = Puede que alguien ya conozca estas cuadrículas.
unrated-per-grid-penalty = Si una cuadrícula errónea solo resta 1 punto, adivinar puede convenir.
unrated-help-on = Hay ayudas para los más jóvenes activadas.

## Records

contest-on-board = { $variation } { $board }
contest-tiles =
    { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }

## On a player's page, above the average time that one takes

statistics-each-answer = Por respuesta
statistics-each-square = Por casilla
statistics-each-match = Por coincidencia

## In place of a name

name-anonymous = Sin nombre
name-deleted = Perfil eliminado
bot-name-easy = Bot Garabato
bot-name-medium = Bot Boceto
bot-name-hard = Bot Maestro
