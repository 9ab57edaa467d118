### This translation is model-made, and corrections are welcome.
###
### It is meant for both Spain and Latin America. It says "tú", and "ustedes" to a group, and avoids
### words that would give a player a gender. An ordinal follows "puesto", so that 1.º and 3.º never
### need shortening. Its words:
###
###   a game: un juego; one play of it: una partida      round: ronda      night: noche
###   room: sala       lobby: sala de espera     host: anfitrión, dirigir  seat: asiento
###   big screen: pantalla grande      recap: resumen    replay: repetición
###   ladder, rankings: ranking        rating: rating    rated: puntuable  unrated: amistosa
###   standings: clasificación         table: tabla      organizers: la organización
###   grid: cuadrícula   square: casilla   mark: marca (tachada)   pair: pareja   magazine: revista
###   pencil: lápiz      hint: pista       player aid: guía        announce: anunciar
###   tile: ficha        board: tablero    pile: pila              place: lugar
###   a match: coincidencia (de lado, de esquina, con giro)        to match: encontrar
###   flip: destapar     turn: girar       show: mostrar           hold: retener
###   "I see it!": «¡La veo!»      call: aviso       Challenge: Desafío      Woops: Ups
###   sit out: quedar fuera        out of a race: salir de la carrera
###   snatch: robar      help: ayuda       younger: los más jóvenes  full clear: pleno
###   the daily: el juego del día  puzzle: acertijo  streak: racha           ghost: fantasma
###   dare: reto         drill: ejercicio  coach: entrenador       time trial: contrarreloj

language-name = Español
language-switch = Idioma
site-name = Game Night
ordinal = { $number }.º
date-in-utc = { $day }, { $time } UTC

list-comma = ,{ " " }
list-and =
    { BEGINS($next, "[ií]|h[ií](?![aáeé])") ->
        [true] { " " }e{ " " }
       *[false] { " " }y{ " " }
    }
list-or =
    { BEGINS($next, "h?[oó]|8") ->
        [true] { " " }u{ " " }
       *[false] { " " }o{ " " }
    }
