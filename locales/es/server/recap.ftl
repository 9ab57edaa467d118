recap-replay = Repetición
recap-that-night = Esa noche
recap-magazine = Revista
recap-result = Resultado
recap-round = Ronda { $n }
recap-round-short = R{ $n }
recap-ranks-last = Quien sale antes del final queda en último lugar, tenga los puntos que tenga.
recap-see-rankings = Ver el ranking
recap-called-off = Cancelada
recap-unknown = No encontramos esa partida. Puede que aún no haya terminado.

## In place of a rating

recap-bot = bot
recap-too-fast = sin rating

## Speed Painting

recap-the-grids = Las cuadrículas
recap-grids = Cuadrículas
recap-grid = Cuadrícula { $n }
recap-solution = La solución
recap-grid-points = Puntos de esta cuadrícula
recap-points = Puntos
recap-penalty = Resta
recap-errors =
    { $n ->
        [one] { $n } error
       *[other] { $n } errores
    }
recap-done = Puesto { $place }, { recap-errors }
recap-unfinished-painting = No terminó
recap-unfinished-gave-up = Se rindió
recap-unfinished-away = Estuvo ausente
recap-unfinished-left = Ya no jugaba
recap-round-ended =
    { $why ->
        [one-left] La ronda terminó porque solo quedaba una persona pintando.
        [raced] Tras el anuncio, las grabaciones de los fantasmas siguieron hasta el final.
        [time] La ronda terminó porque se acabó el tiempo.
        [gave-up] La ronda terminó porque quienes faltaban se rindieron.
        [away] La ronda terminó porque quienes faltaban llevaban demasiado tiempo ausentes.
        [host] El anfitrión terminó la ronda.
       *[everyone-left] La ronda terminó porque se había ido todo el mundo.
    }

## Acuity: how the game ended

recap-beaten = { $rival } encontró una ficha declarada, así que { $name } queda en último lugar.
recap-host-ended = El anfitrión terminó la partida.
recap-everyone-left = Se fue todo el mundo.
recap-race-all-matched = { $name } encontró todas sus fichas antes que nadie.
recap-race-declared = { $name } declaró, y nadie encontró a tiempo una ficha declarada.
recap-race-last-standing = Solo quedaba una persona en carrera.
recap-race-stuck = Ya nadie podía encontrar ni declarar, así que gana quien tiene menos fichas.
recap-race-idle = Nadie encontró una ficha en tres minutos, así que gana quien tiene menos.
recap-tiles =
    { $n ->
        [one] { $n } ficha
       *[other] { $n } fichas
    }
recap-pile-all-matched = Se encontraron todas las fichas.
recap-pile-stuck =
    A falta de { recap-tiles } ya no había coincidencias, así que cuenta como completado.
recap-pile-time = Se acabó el tiempo a falta de { recap-tiles }.
recap-pile-given-up = La partida se abandonó a falta de { recap-tiles }.
recap-time = El tiempo es { $time }.
recap-time-added =
    { $n ->
        [one] Son { $played } de juego, y { $added } por { $n } fallo.
       *[other] Son { $played } de juego, y { $added } por { $n } fallos.
    }
recap-time-added-so-far = Los fallos han sumado { $added } al tiempo.
recap-board-score =
    { $unplayed ->
        [0] El resultado es { $score }: { recap-tiles } en el tablero. Cuanto menos, mejor.
       *[other]
            El resultado es { $score }: { recap-tiles } en el tablero, y { $unplayed } sin jugar.
            Cuanto menos, mejor.
    }

## Acuity: the picture of one tile's matches

recap-tile-by-tile = Ficha a ficha
recap-board-picture = El tablero
recap-outline-won = La línea continua marca la coincidencia ganadora.
recap-outline-missed = Las discontinuas son coincidencias que nadie mostró.
recap-outline-no-other = No había más coincidencias.
recap-outline-none = No había coincidencias.

## Acuity: a line for each thing that happened to a tile

recap-first-board = { $name } empieza con un tablero de { $n } fichas
recap-gives-up-on = { $name } se rinde a falta de { recap-tiles }
recap-woops =
    { $why ->
        [too-slow] ¡Ups! { $name } se queda sin tiempo.
       *[other] ¡Ups! { $name } se equivoca de lugar.
    }
recap-woops-adds =
    { $why ->
        [too-slow] ¡Ups! { $name } se queda sin tiempo, y suma { $seconds } s.
       *[other] ¡Ups! { $name } se equivoca de lugar, y suma { $seconds } s.
    }
recap-beats-declaration = { $name } encuentra esta ficha declarada, y elimina a { $rival }.
recap-won =
    { $how ->
        [challenge] { $name } por Desafío
        [no-turn] { $name } en { $seconds } s, sin giro
       *[other] { $name } en { $seconds } s
    }
recap-won-ahead = { recap-won }, { $gap } s antes que { $rival }
recap-lays-it = { $name } la coloca en el tablero
recap-never-matched = Nadie la encontró
recap-loses-challenge = { $name } pierde el Desafío, y una ficha
recap-takes-tile = { $name } se lleva esa ficha
recap-place =
    { $turned ->
        [true] En la fila { $row }, columna { $column }, con giro.
       *[false] En la fila { $row }, columna { $column }.
    }
recap-missed = { $n } sin ver
recap-no-other-match = No había otra
recap-no-match = No estaba
recap-show-round = Ver las fichas de la ronda { $n }
recap-round-cut = El anfitrión termina la ronda { $n }.
recap-round-over = Fin de la ronda { $n }.
