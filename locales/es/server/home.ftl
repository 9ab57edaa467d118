home-headline = Dos juegos de ingenio. <span>En cualquier pantalla.</span>

## Rooms

home-got-a-code = ¿Tienes un código?
home-join = Entrar
home-host-game = Crear sala de { $game }
home-your-rooms = Tus salas
home-your-game-is-on = Tu partida está en marcha.
home-you-are-in = Estás en esta sala.
home-back-to = Volver a { $code }
home-back-to-game = Volver a { $game }
home-hostless-room =
    { $kind ->
        [daily] El juego del día: { $game }
        [ghosts] Carrera fantasma: { $game }
       *[match] Jugar ya: { $game }
    }
home-open-rooms = Salas abiertas
home-open-room =
    { $n ->
        [one] Dirige { $name }, hay { $n } persona
       *[other] Dirige { $name }, hay { $n } personas
    }
home-join-host = Entrar<span class="unseen"> en la sala de { $name }</span>

## The games

home-play-now = Jugar ya<span class="unseen"> a { $game }</span>
home-host = Crear sala<span class="unseen"> de { $game }</span>
home-painting-pitch =
    Una carrera de cuadrículas de lógica. Cada casilla lleva un número y un color, y las marcas dan
    la suma o la mezcla.
home-painting-picture =
    Un 2 amarillo y un 1 azul, con una marca verde entre ellos. Luego la suma 4, y una casilla
    vacía.
home-acuity-pitch = Encuentra antes que nadie el dibujo de la ficha donde se juntan las del tablero.
home-acuity-picture = Una ficha, y sus cuatro símbolos repartidos entre otras dos fichas vecinas.

## The daily

home-daily = El juego del día
home-daily-pitch = Un intento por juego
home-streak =
    { $n ->
        [one] Racha de { $n } día
       *[other] Racha de { $n } días
    }
home-keep-streak =
    { $n ->
        [one] Mantén tu racha de { $n } día
       *[other] Mantén tu racha de { $n } días
    }
home-daily-play = { $game }<span class="unseen"> de hoy</span>
home-daily-under-way = en marcha
home-daily-no-time = Se acabó por hoy
home-daily-done = Hecho en { $time }
home-daily-ranked = { $time }, { $rank } de { $of }

## Playing alone

home-more-alone = Más para jugar a solas
home-relax-pitch =
    Cuadrículas de lógica a tu ritmo, con pistas que explican. <a href="{ $address }">Más
    revistas</a>
home-relax-play = Pintar
home-solitaire = Solitario de Acuity
home-solitaire-pitch = Encuentra toda la pila, y supera tu mejor tiempo.
home-solitaire-play = <span class="unseen">Solitario en </span>{ $board }
home-advanced-pitch = Cada ficha que no encuentres se suma al tablero. Que no crezca.
home-advanced-play = Jugar<span class="unseen"> al Solitario avanzado</span>
home-drills-pitch = Unas preguntas rápidas sobre una técnica o un tipo de coincidencia.
home-drills-choose = Elegir
home-no-solo-game = No existe ese juego para una persona.

## Giving a name

home-join-game = Unirse a { $game }
home-must-watch = Hay una partida en marcha. Puedes mirarla, y tendrás asiento en la siguiente.
home-invited = Te invitan a la sala <strong>{ $code }</strong>.
home-your-name = Tu nombre
home-take-a-seat = Tomar asiento
home-open-the-room = Abrir la sala
home-played-before = ¿Ya has jugado aquí? <a href="{ $address }">Recupera tu historial</a>
