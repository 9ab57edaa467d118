## Painting

speed-kind = { $size }×{ $size }, { $level }
speed-countdown = Pinceles listos…
speed-goal = Llena la cuadrícula antes que nadie y anúnciala.
speed-go = Cuadrícula { $round }: ¡ya! Recórrela con las flechas.
speed-to-go =
    { $n ->
        [one] Falta { $n } casilla
       *[other] Faltan { $n } casillas
    }
speed-announce = ¡Anunciar!
speed-announces =
    { $you ->
        [true] Anuncias.
       *[false] { $name } anuncia.
    }
speed-half-done =
    { $n ->
        [one] La mitad terminó. Tienes { $n } segundo.
       *[other] La mitad terminó. Tienes { $n } segundos.
    }
speed-give-up = Rendirse en esta cuadrícula
speed-give-up-ask = ¿Te rindes?
speed-give-up-note = No ganas puntos por esta cuadrícula, pero sigues en la partida.
speed-give-up-yes = Me rindo

## Beside a player's name, where there is room for about ten letters

speed-progress = Casillas pintadas

## While others paint

speed-who-first = ¿Quién terminará primero?
speed-announced = ¡Anunciada! Puesto { $place }.
speed-at-stake =
    { $n ->
        [one] { $n } punto si todo está bien.
       *[other] { $n } puntos si todo está bien.
    }
speed-gave-up = Te rendiste en esta cuadrícula.
speed-sending = Enviando…
speed-sending-give-up = Avisando a los demás…
speed-sending-grid = Enviando tu cuadrícula…
speed-sending-grid-note = Cuenta si llega antes de que termine la ronda.
speed-still-painting =
    { $n ->
        [one] { $n } persona sigue pintando.
       *[other] { $n } personas siguen pintando.
    }
speed-awaited =
    { $n ->
        [one] Esperando a que vuelva { $n } persona antes de que se acabe el tiempo.
       *[other] Esperando a que vuelvan { $n } personas antes de que se acabe el tiempo.
    }
speed-you-can-end = Puedes terminar la ronda desde el menú.
speed-host-can-end = El anfitrión puede terminar la ronda.

## When a slow connection made someone miss the end of a round

speed-late = Demasiado tarde
speed-late-announce = Tu anuncio de la cuadrícula { $round } llegó demasiado tarde para contar.
speed-late-give-up =
    La cuadrícula { $round } terminó antes de que llegara tu «{ speed-give-up-yes }».
speed-late-nothing = Te llevas 0 puntos por esa cuadrícula.

## The review's cards, two to the width of a phone

speed-verification = Las cuadrículas revisadas
speed-solution = La solución
speed-solution-tap = Ver por qué
speed-own = Tu cuadrícula
speed-own-finish = Termínala por gusto
speed-own-solved = Resuelta por gusto
speed-errors =
    { $n ->
        [0] sin errores
        [one] { $n } error
       *[other] { $n } errores
    }

## What the cards open

speed-reasoning = El razonamiento
speed-reasoning-failed = No se cargó el razonamiento. Inténtalo de nuevo.
speed-verdict-right = Todas las casillas están bien.
speed-verdict-wrong =
    { $n ->
        [0]
            Las casillas incorrectas llevan rayas. Se cumplen todas las marcas, pero hay una pareja
            repetida.
        [one] Las casillas incorrectas llevan rayas. Incumplen { $n } marca, señalada aquí.
       *[other] Las casillas incorrectas llevan rayas. Incumplen { $n } marcas, señaladas aquí.
    }
speed-no-points = solo por gusto
speed-practice-solved = ¡Eso es!
speed-practice-back = Volver a los resultados

## While the big screen checks the grids

speed-watch-screen = ¡Mira la pantalla grande!
speed-own-unchecked = Enseguida se revisa tu cuadrícula…
speed-skip =
    { $next ->
        [real-game] Saltar la revisión
        [ranking] Ir al resultado final
       *[grid] Ir a la siguiente
    }

## How the round went

speed-own-right =
    { $n ->
        [0] ¡Todo bien! No quedaba nadie a quien adelantar, así que esta vez no hay puntos.
        [one] ¡Todo bien! Ganas { $n } punto.
       *[other] ¡Todo bien! Ganas { $n } puntos.
    }
speed-own-errors =
    { $n ->
        [one] { $n } error: te llevas { $points } por esta cuadrícula.
       *[other] { $n } errores: te llevas { $points } por esta cuadrícula.
    }
speed-own-nothing = Te llevas 0 puntos.
speed-ended-one-left = Solo quedaba una persona pintando.
speed-ended-raced = Las grabaciones de los fantasmas llegaron a su fin.
speed-ended-time = Se acabó el tiempo.
speed-ended-everyone-left = Se fue todo el mundo.
speed-ended-away = Quienes faltaban llevaban demasiado tiempo ausentes.
speed-ended-host = El anfitrión terminó la ronda.
speed-ended-gave-up = Quienes faltaban se rindieron.
speed-beat =
    { $you ->
        [true] Te adelantaste a { $other } por { $gap }{"\u00A0"}s.
       *[false] { $name } se adelantó a { $other } por { $gap }{"\u00A0"}s.
    }
speed-beat-you = { $name } se te adelantó por { $gap }{"\u00A0"}s.
speed-missed =
    { $you ->
        [true] Anunciaste demasiado tarde.
       *[false] { $name } anunció demasiado tarde.
    }
speed-missed-by =
    { $you ->
        [true] Anunciaste { $gap }{"\u00A0"}s tarde.
       *[false] { $name } anunció { $gap }{"\u00A0"}s tarde.
    }

## Moving on

speed-ready = Listo
speed-waiting = Esperando a los demás
speed-after-last =
    { $next ->
        [real-game] Fin de la práctica
       *[ranking] Resultado final
    }
speed-onward-in =
    { $next ->
        [real-game] La práctica termina en { $clock } como mucho.
        [ranking] Resultado final en { $clock } como mucho.
       *[grid] Siguiente cuadrícula en { $clock } como mucho.
    }
speed-onward-when-ready =
    { $next ->
        [real-game] La práctica termina cuando todos confirmen.
        [ranking] Resultado final cuando todos confirmen.
       *[grid] Siguiente cuadrícula cuando todos confirmen.
    }
speed-magazine = La revista
speed-magazine-note = Estas cuadrículas ya no son secretas. Imprímelas, o termínalas con calma.
speed-magazine-open = Abrir la revista
