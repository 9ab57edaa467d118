## Rankings

rankings-title = Ranking de { $game }
rankings-games = Juegos
rankings-periods = Periodos
rankings-all-time = Histórico
rankings-higher = Más arriba
rankings-lower = Más abajo
rankings-afresh = Cada año y cada mes, todos empiezan de nuevo.
rankings-empty = Aún no hay partidas puntuables
rankings-empty-note = Juega a { $game } con al menos otra persona, y aparecerán aquí.

## Records

rankings-records = Récords
rankings-records-title = Récords de { $contest }
rankings-contests = Pruebas
rankings-full-clear = Pleno
rankings-records-note =
    El mejor resultado de cada persona o grupo con la pila habitual. La estrella marca un pleno, sin
    que sobre ninguna ficha.
rankings-no-record = Aún no hay récord
rankings-no-record-note = Será de quien primero termine { $contest }.
rankings-no-such-contest = Ese juego no tiene récords.

## A player's page

history-peak = Mejor rating
history-won = Ganó
history-tied = Empató
history-lost = Perdió
history-accuracy = Precisión
history-percent = { $n }{"\u00A0"}%
history-seconds = { $seconds } s
history-chart =
    { $n ->
        [one] El rating pasó de { $first } a { $last } en { $n } partida puntuable
       *[other] El rating pasó de { $first } a { $last } en { $n } partidas puntuables
    }
history-chart-point = Partida { $n }: { $rating }
history-chart-start = Inicio
history-chart-by-game = Ver por partida
history-chart-by-date = Ver por fecha
history-games = Partidas
history-against = { $points } contra { $names }
history-with = con { $names }
history-download =
    Descarga todas estas partidas <a href="{ $csv }">para una hoja de cálculo</a> o
    <a href="{ $json }">en JSON</a>.
history-empty = Aún no hay partidas
history-empty-note = Aquí aparecerá cada partida terminada.

## Opponents

history-rivals = Cara a cara
history-rivals-of = Cara a cara de { $name }
history-all-rivals = Cada rival
history-opponent = Rival
history-more-often = Más frecuentes
history-less-often = Menos frecuentes

## What a game counted for

history-unrated = Amistosa. { $reason }
history-why-unrated = ¿Por qué es amistosa?
history-why-less = ¿Contó entera?
history-counted-less =
    { $why ->
        [short] Esta partida contó menos: fue corta.
        [repeat] Esta partida contó menos: fue una revancha, y ganaron los mismos que antes ese día.
       *[both]
            Esta partida contó menos: fue corta, y además una revancha que ganaron los mismos que
            antes ese día.
    }
history-counted-nothing =
    { $why ->
        [short] Esta partida no movió los ratings: fue demasiado corta.
        [repeat]
            Esta partida no movió los ratings: fue una revancha, y ganaron los mismos que antes ese
            día.
       *[both]
            Esta partida no movió los ratings: fue corta, y además una revancha que ganaron los
            mismos que antes ese día.
    }

## Why a seat was empty at the end, as a label beside one name

history-departure-left = Se fue antes
history-departure-removed = Expulsión de la sala
history-departure-abandoned = Abandonó la partida
history-departure-never-came = No se presentó
history-as-sentence = { $label }.

history-absent-left =
    { $n ->
        [one] { $names } se fue antes del final.
       *[other] { $names } se fueron antes del final.
    }
history-absent-removed = El anfitrión expulsó a { $names }.
history-absent-never-came =
    { $n ->
        [one] { $names } no se presentó.
       *[other] { $names } no se presentaron.
    }
history-absent-abandoned =
    { $n ->
        [one] { $names } abandonó la partida.
       *[other] { $names } abandonaron la partida.
    }

## Past nights

nights-title = Noches anteriores
nights-won-by = Victoria de { $names }
nights-played-by = Con { $names }
nights-size = { $games }, { $players }
nights-empty = Aún no hay noches
nights-empty-note =
    Todas las partidas de una sala forman una noche. Aparece aquí cuando dos o más personas terminan
    una partida.
nights-host-one = Organizar una
nights-unknown = Esa noche no existe.

## One night

nights-recap = Resumen de una noche
nights-night-of = La noche del { $date }
nights-standings = Clasificación
nights-wins = Ganó { $wins } de { $games }
nights-no-points = No dio puntos.
nights-earlier = Anteriores
nights-later = Posteriores
nights-no-games = En esta noche no se ha terminado ninguna partida.
nights-share = Compartir esta página
nights-all = Todas las noches
nights-points = Cómo se suman los puntos
nights-points-table = Puntos, partida a partida
nights-place = { $place } de { $n }
nights-points-note = Cada partida da hasta 100 puntos: a cuantos más rivales superes, más te llevas.
