## Headlines

podium-winner =
    { $you ->
        [true] ¡Ganaste!
       *[false] ¡Gana { $name }!
    }
podium-two-tie = ¡{ $one } empata con { $other }!
podium-many-tie = ¡Empate entre { $n }!
podium-own-place = Quedaste en el puesto { $place } de { $n }.
podium-game-over = Fin de la partida
podium-called-off = Partida cancelada

## Under a player's name

podium-last-left = Se fue antes: queda en último lugar.
podium-last-removed = Por expulsión, queda en último lugar.
podium-last-abandoned = Abandonó la partida: queda en último lugar.
podium-rating =
    { $isClub ->
        [true] Rating del club { $rating } { $change }
       *[false] Rating { $rating } { $change }
    }
podium-too-fast = Sin rating esta vez

## Under the ranking

podium-abandoned =
    { $you ->
        [true] Abandonaste esta partida.
       *[false] { $name } abandonó esta partida.
    }
podium-removed =
    { $you ->
        [true] El anfitrión te expulsó.
       *[false] El anfitrión expulsó a { $name }.
    }
podium-left =
    { $you ->
        [true] Te fuiste antes del final.
       *[false] { $name } se fue antes del final.
    }
podium-absent =
    { $n ->
        [one] { $names } estuvo ausente toda la partida, y no tiene resultado.
       *[other] { $names } estuvieron ausentes toda la partida, y no tienen resultado.
    }
podium-about-ratings = Sobre el rating
podium-short = Esta partida corta vale el { $percent }{"\u00A0"}% de una completa.
podium-damped = Una revancha el mismo día mueve menos el rating.
podium-replay = Ver la repetición
podium-more = Más sobre esta partida
podium-rank-change = Tu rating: { $change }
podium-on-points = Por puntos
podium-coach = Ver al entrenador
podium-race-ghosts =
    { $n ->
        [one] Contra tu fantasma
       *[other] Contra los fantasmas
    }
podium-dare = Enviar «Supera mi tiempo»

## What comes next

podium-again = Otra partida
podium-change = Cambiar de juego
podium-next = Sigue: { $game }
podium-next-up = A continuación: { $game }.
podium-stay = Quédate: { $name } elige el próximo juego.

## The night

night-so-far = Así va la noche
night-won = Ganó { $wins } de { $games }
night-points = Hasta 100 puntos por partida: a cuanta más gente superes, más te llevas.
night-games =
    { $n ->
        [one] { $n } partida compartida.
       *[other] { $n } partidas compartidas.
    }
night-end = Terminar la noche
night-end-ask = ¿Terminar la noche?
night-end-podium = Todos verán el podio, y no habrá más partidas en esta sala.
night-end-recap = Todos recibirán el resumen, y no habrá más partidas en esta sala.
night-winner =
    { $you ->
        [true] ¡Ganas la noche!
       *[false] ¡{ $name } gana la noche!
    }
night-good-night = ¡Buenas noches!
night-next-time = Para la próxima
night-return-code =
    { $n ->
        [one] Haz una captura de tu código de regreso. Con él recuperas tu historial otra noche.
       *[other] Haz una captura de estos códigos de regreso. Con el suyo, cada persona recupera su historial otra noche.
    }
night-password = O añade una contraseña
night-recap = Ver y compartir el resumen
night-recap-private = Ver el resumen
