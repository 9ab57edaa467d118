daily-grid = { $size }×{ $size }, { $level }
daily-grid-terms =
    El reloj arranca cuando aparece la cuadrícula, y nada lo detiene. Un anuncio fallido suma
    { $penalty } segundos, y tienes { $minutes } minutos como máximo.
daily-sprint = un sprint de { $tiles } fichas
daily-sprint-terms =
    Tu tiempo es el total de todas las fichas. La que no encuentres cuenta como { $seconds }
    segundos.
daily-no-such-day = No hay juego del día para esa fecha.
daily-rank = { $rank } de { $of }

## The text to share

daily-share-title =
    { $late ->
        [true] Juego del día de Game Night, { $day } (jugado después)
       *[false] Juego del día de Game Night, { $day }
    }
daily-share-puzzle = { $game }: { $puzzle }

## The page of a day

daily-title = El juego del día
daily-lead =
    Dos acertijos al día, iguales para todos, y un solo intento para cada uno. Termina cualquiera
    para empezar una racha.
daily-past-day = Este día ya pasó. Puedes jugarlo una vez, sin que cuente para la tabla ni la racha.
daily-to-today = Volver a hoy
daily-to-the-day = Ir al juego del día
daily-streak =
    { $n ->
        [one] Día { $n }
       *[other] { $n } días seguidos
    }
daily-streak-kept = Hoy ya cuenta para tu racha. Vuelve mañana para el día { $n }.
daily-streak-at-stake = Termina hoy uno de los dos acertijos para mantener tu racha.
daily-all-played =
    Eso es todo por hoy. Mañana habrá dos acertijos nuevos, y abajo tienes los días pasados.
daily-best-streak =
    { $n ->
        [one] Tu mejor racha es de { $n } día.
       *[other] Tu mejor racha es de { $n } días.
    }
daily-next-in-hours =
    { $n ->
        [one] Los próximos acertijos llegan en { $n } hora, más o menos.
       *[other] Los próximos acertijos llegan en unas { $n } horas.
    }
daily-next-in-minutes =
    { $n ->
        [one] Los próximos acertijos llegan en { $n } minuto.
       *[other] Los próximos acertijos llegan en { $n } minutos.
    }
daily-name-offer = ¡Estás en la tabla! ¿Qué nombre ponemos?
daily-name-save = Guardar

## One game's card

daily-puzzle = { CAPITALIZED($puzzle) }
daily-play = Jugar
daily-play-game = Jugar a { $game }
daily-go-back = Volver a entrar
daily-under-way = Tu intento está en marcha, y su reloj sigue corriendo.
daily-gave-up = Lo dejaste antes del final, así que no se registró ningún tiempo.
daily-ran-out = El reloj se agotó antes de que terminaras, así que no se registró ningún tiempo.
daily-played-later = Lo jugaste después de su día, así que no cuenta para la tabla ni la racha.
daily-taken-off = La administración del servidor quitó este tiempo de la tabla.
daily-none-that-day = Este juego no tuvo acertijo ese día.
daily-look-back = Repasar tu partida
daily-share = Compartir tu resultado
daily-share-label = Tu resultado, que no revela nada
daily-copy = Copiar

## The tables

daily-tables-today = Los tiempos de hoy
daily-tables-then = Los tiempos de ese día
daily-table-title = { $game }: los tiempos del juego del día
daily-in-club = El juego del día
daily-whose-table = Qué tiempos mostrar
daily-everyone = Todo el mundo
daily-no-times =
    { $today ->
        [true] Hoy nadie ha marcado un tiempo todavía.
       *[false] Nadie marcó un tiempo ese día.
    }
daily-too-fast = Demasiado rápido para una persona

## The calendar

daily-past-days = Días pasados
daily-past-days-note =
    ¿Te perdiste alguno? Elige un día y juégalo. No cuenta para la tabla ni la racha.
daily-calendar-day =
    { $mark ->
        [counted] { $day }: terminado en su día
        [tried] { $day }: jugado
       *[open] { $day }: sin jugar
    }
daily-key-counted = Terminado en su día
daily-key-tried = Jugado
daily-earlier = Antes
daily-later = Después

## Before a newcomer's attempt

daily-new-to = ¿Tu primera vez con { $game }?
daily-one-attempt =
    Solo tienes un intento para el acertijo de hoy. La lección dura medio minuto, y no tiene reloj.
daily-teach-me = Enséñame primero
daily-start = Arrancar el reloj
