## Starting one alone, from the home page

sprint-alone = Sprint de Acuity
sprint-alone-pitch = Diez fichas, y todas están en el tablero. ¿Cuánto tardas en encontrarlas?
sprint-alone-play = Jugar<span class="unseen"> un Sprint</span>

## The recap

sprint-tile = Ficha { $n } de { $count }.
sprint-outline-found = Las líneas continuas marcan lo que se encontró.
sprint-outline-missed = La discontinua es una coincidencia que nadie mostró.
sprint-matched-tiles = Fichas encontradas: { $n } de { $played }.
sprint-unmatched-cost = Una ficha sin encontrar cuenta como todo su límite de tiempo.
sprint-unplayed = La partida terminó a falta de { recap-tiles }.
sprint-see-where = Ver la ficha { $n } en el tablero
sprint-found-by = Ficha { $tile }: encontrada por { $n } de { $seats }
sprint-woops =
    { $n ->
        [1] ¡Ups! { $name } se equivoca de lugar.
       *[other] ¡Ups! { $name } se equivoca de lugar { $n } veces.
    }
sprint-passes = { $name } pasa.
sprint-woopses-and-passes = Fallos: { $wrong }. Pases: { $passes }.
sprint-tile-ends =
    { $why ->
        [all-answered] Ya respondieron todos los presentes.
        [time] Se acaba el tiempo de esta ficha.
        [host] El anfitrión termina esta ficha.
       *[game-over] La partida termina durante esta ficha.
    }

## The replay

sprint-finds =
    { $n ->
        [one] { $name } la encuentra, y suma { $n } punto.
       *[other] { $name } la encuentra, y suma { $n } puntos.
    }
sprint-took = en { $seconds } s
sprint-has-passed = pasó
