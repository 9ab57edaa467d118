attempt-title = El juego del día
attempt-leave =
    Es tu único intento. Si sales, no contará para la tabla ni para tu racha. Si quieres volver más
    tarde, mejor cierra esta página. El reloj sigue corriendo.
attempt-leave-past = Tu intento de ese día termina sin tiempo, y no podrás repetirlo.

## Where it stands

attempt-rank =
    { $isToday ->
        [true] Puesto { $place } de { $of } hoy, por ahora
       *[false] Puesto { $place } de { $of } ese día
    }
attempt-first =
    { $isToday ->
        [true] Hoy terminaste antes que nadie
       *[false] Solo tú terminaste el de ese día
    }
attempt-uncounted = Era el acertijo de un día pasado, así que no cuenta para la tabla ni la racha.
attempt-no-time = Sin tiempo, este intento no entra en la tabla.
attempt-unlisted = Este tiempo no está en la tabla.
attempt-too-fast = Nos parece demasiado rápido para una persona, así que va al final de la tabla.
attempt-new-best = ¡Bajaste de { $time }, tu récord en este tipo de acertijo!
attempt-best-stands = Tu récord en este tipo de acertijo es de { $time }.
attempt-other-counts = Si terminas el otro acertijo de hoy, aún cuenta para tu racha.
attempt-streak =
    { $n ->
        [one] Día 1 de tu racha. ¡Que mañana sean dos!
       *[other] ¡Llevas una racha de { $n } días!
    }
attempt-next-in =
    { $hours ->
        [0] Habrá nuevos acertijos en menos de una hora.
        [one] Habrá nuevos acertijos en { $hours } hora, más o menos.
       *[other] Habrá nuevos acertijos en unas { $hours } horas.
    }
attempt-name = Tu nombre, para la tabla

## Sharing

attempt-share = Compartir
attempt-share-title = Tu resultado
attempt-share-note = No revela nada.
attempt-copy = Copiar
attempt-copied = Copiado. Pégalo donde quieras.
attempt-copy-yourself = Copia el texto seleccionado.
attempt-send = Enviar…

## Where to go from here

attempt-table =
    { $isToday ->
        [true] La tabla de hoy
       *[false] La tabla de ese día
    }
attempt-past-days = Más días pasados
attempt-other = Siguiente: { $game }
attempt-other-today = { $game } de hoy
attempt-play-now = Jugar ya
