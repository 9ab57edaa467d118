replay-title = Repetición de { $game }
replay-result = El resultado de { $game }

## The controls

replay-back = Atrás
replay-forward = Adelante
replay-go = Ir
replay-play = Reproducir
replay-pause = Pausar
replay-slider = Paso

## Any game

replay-began = ¡Ya!
replay-paused = El anfitrión pausa la partida.
replay-resumed = El juego sigue.
replay-left-idle = Se va todo el mundo, y nadie vuelve.
replay-ended = Termina la partida.
replay-abandons = { $name } abandona la partida.
replay-host-abandons = El anfitrión abandona la partida.
replay-removed = El anfitrión expulsa a { $name }.
replay-leaves = { $name } se va.

## Speed Painting

replay-paints = { $name } pinta en la fila { $row }, columna { $column }.
replay-pencils = { $name } anota a lápiz en la fila { $row }, columna { $column }.
replay-announces =
    { $n ->
        [0] { $name } anuncia.
        [one] { $name } anuncia, y suma { $n } punto.
       *[other] { $name } anuncia, y suma { $n } puntos.
    }
replay-announces-late = { $name } anuncia un instante tarde.
replay-gives-up = { $name } se rinde.
replay-round-ends =
    { $why ->
        [one-left] Solo una persona sigue pintando. Se revisan las cuadrículas.
        [solved] La cuadrícula está bien.
        [raced] Terminan las grabaciones de los fantasmas. Se revisan las cuadrículas.
        [time] Se acaba el tiempo. Se revisan las cuadrículas.
        [gave-up] Ya no pinta nadie. Se revisan las cuadrículas.
        [away] Quienes faltan llevan demasiado tiempo ausentes. Se revisan las cuadrículas.
        [host] El anfitrión termina la ronda. Se revisan las cuadrículas.
       *[everyone-left] Se fue todo el mundo. Se revisan las cuadrículas.
    }
replay-next-grid = Vamos con la siguiente cuadrícula.
replay-grid-to-come = Va a empezar la cuadrícula { $n } de { $grids }.
replay-done = { $points }, terminó

## Relax Painting

replay-relax-checked = Cuadrícula { $n }: una comprobación
replay-relax-hinted = Cuadrícula { $n }: una pista
replay-relax-solved = Cuadrícula { $n }: ¡resuelta!
replay-relax-wiped = Cuadrícula { $n }: reiniciada

## Acuity: what a player does

replay-player-called = { $name } avisa: «¡La veo!».
replay-player-pointed = { $name } toca el tablero.
replay-player-shown = { $name } muestra un lugar.
replay-player-challenged = { $name } desafía.
replay-player-challenged-late = { $name } desafía un instante tarde.
replay-player-matched = { $name } encuentra una ficha.
replay-player-missed = { $name } se equivoca de lugar.
replay-player-came-back-in = { $name } vuelve al juego.
replay-player-snatch-missed = { $name } falla el robo.
replay-player-declared = { $name } declara su victoria.
replay-player-set-aside = { $name } aparta la ficha.
replay-player-call-withdrawn =
    { $name } muestra una coincidencia que no puede usar, y vuelve a buscar.
replay-wins-tile =
    { $worth ->
        [1] { $name } gana la ficha.
       *[other] { $name } gana la ficha, que vale { $worth } puntos.
    }
replay-wins-tiles =
    { $worth ->
        [1] { $name } gana la ficha, y otra de { $rival }.
       *[other] { $name } gana la ficha, que vale { $worth } puntos, y otra de { $rival }.
    }

## Acuity: what happens at the table

replay-table-flipped = Se destapa una ficha.
replay-table-all-came-back-in = Todos vuelven al juego.
replay-table-head-start-ended = Se acaba la ventaja.
replay-table-snatch-opened = Los más jóvenes pueden robarla.
replay-table-round-cut = El anfitrión termina la ronda.
replay-table-held = Alguien retiene o suelta una ficha.
replay-table-laid = La ficha va al tablero.
replay-tile-to-find = La ficha que se busca
replay-last-tile = La última ficha

## Acuity: after a player's name

replay-declares = declara
replay-sits-out = está fuera
replay-has-called = avisó
