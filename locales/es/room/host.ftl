# It may follow "a" or "de", which "el anfitrión" could not.
host-nameless = quien dirige
host-tools-failed =
    No se cargaron los controles de la sala. Recarga la página para intentarlo de nuevo.
host-applicants = { $n } en la puerta

## During a game

host-heading = Diriges tú
host-players = Participantes y acceso
host-pause = Pausar
host-more-time = Más tiempo
host-end-practice = Fin de la práctica
host-end-round = Terminar la ronda
host-end-round-ask = ¿Terminar la ronda?
host-end-round-unrated = Se acaba para todos, hayan terminado o no.
host-end-round-rated =
    Se acaba para todos. Si alguien presente sigue jugando, la partida será amistosa.
host-abandon = Abandonar la partida
host-abandon-ask = ¿Abandonar la partida?
host-abandon-unbegun = Se acaba para todos. Como no ha empezado, no deja resultado.
host-abandon-no-rivals = Se acaba para todos, tal como está.
host-abandon-last = Se acaba para todos, y tú quedas en último lugar.
host-abandon-unrated = Se acaba para todos.
host-abandon-rated = Se acaba para todos, y no cuenta para el rating.

## The games to come

host-lineup = Más tarde
host-line-up = Programar un juego
host-line-up-note = Podrás cambiar sus ajustes cuando le toque.
host-drop = Quitar { $game }
host-night-total = Con la próxima partida, son { $minutes }.
host-night = Planear la noche por mí
host-night-first = { $n } partidas cortas · { $minutes }
host-night-full = { $n } partidas · { $minutes }
host-last-night = Como la última vez
host-last-night-games = { $n } partidas, empezando por { $game }

## Taking over from a host who has walked off

host-ask = Pedir el mando
host-take-back = Retomar el mando
host-asks =
    { $you ->
        [true] Pides el mando.
       *[false] { $name } pide el mando.
    }
host-asked = Tomarás el mando si no responde en 30 segundos.
host-succession =
    { $you ->
        [true] Tomarás el mando en { $clock } s si { $host } no responde.
       *[false] { $name } tomará el mando en { $clock } s si { $host } no responde.
    }
host-there = ¿Estás ahí?
host-takeover = ¿Estás ahí? { $name } tomará el mando en { $clock } s.
host-here = Aquí estoy
host-stays = { $name } sigue aquí, y conserva el mando.
host-new =
    { $you ->
        [true] Ahora diriges tú la sala.
       *[false] Ahora { $name } dirige la sala.
    }
