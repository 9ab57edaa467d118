## The frame

room-close = Cerrar
room-clock = Reloj
room-players = Participantes
room-everyone = Las { $n } personas
room-own-seat = Elige tu color y tu emblema
room-picker-failed = No se cargaron los colores. Recarga la página para intentarlo de nuevo.
room-unrated = Amistosa. { $reason }
room-paused = En pausa
room-paused-note = El tablero está oculto, y los relojes, parados.
room-resume = Reanudar
room-waiting-to-resume = Esperando a que { $name } reanude.
room-dealing = Creando un acertijo nuevo…
room-dealing-try = Intento { NUMBER($n, useGrouping: 0) }. Los difíciles tardan un poco más.
room-dealing-cancel = Cancelar

## Beside a player's name, where there is room for about ten letters

room-tag-you = tú
room-tag-host = dirige
room-tag-away = ausente
room-tag-slow = poca señal
room-tag-left = se fue
room-tag-removed = expulsión
room-tag-muted = sin voz
room-tag-late = juega la próxima

## The names of the emoji buttons

room-cheer-applaud = Aplaudir
room-cheer-laugh = Reír
room-cheer-gasp = Asombro
room-cheer-fire = Imparable
room-cheer-celebrate = Celebrar

## Chat

room-chat = Chat
room-chat-unread =
    { $n ->
        [0] Chat
       *[other] Chat, { $n } sin leer
    }
room-chat-heard = { $name } dice: { $text }
room-chat-failed = No se cargó el chat. Recarga la página para intentarlo de nuevo.

## The invitation

invitation-share = Compartir
invitation-text = ¡Ven a jugar conmigo!
invitation-share-failed = Aquí no se pudo compartir. Copia el enlace.
invitation-hidden = El anfitrión ocultó el código de la sala.
invitation-unhide = Ver el código oculto

## For screen readers

room-say-lobby = De vuelta en la sala de espera.
room-say-seated = { $name } toma asiento.
room-say-countdown = Prepárate.
room-say-paused = En pausa.
room-say-resumed = La partida sigue.
room-say-night-over = Terminó la noche.
room-say-one-minute = Queda un minuto.
room-say-ten-seconds = Quedan diez segundos.

## The connection

room-connection-lost =
    { $isScreen ->
        [true] Sin conexión. Reconectando…
       *[false] Sin conexión. Reconectando… Tus jugadas se conservan.
    }
room-connection-unsaved =
    Ahora no podemos guardar. Tus jugadas se conservan, y seguiremos intentándolo.
room-connection-blocked =
    No se puede conectar con el juego. Prueba otra red, o dile a quien administra este sitio que
    algo podría estar bloqueando los WebSockets.
room-rejected = ¡Ups!
room-rejected-back = Volver a los juegos

## The menu

menu-title = Menú
menu-sound-on = Activar el sonido
menu-sound-off = Quitar el sonido
menu-home = Inicio
menu-how-to-play = Cómo se juega
menu-all-rules = Todas las reglas
menu-who = Quién está
menu-invite = Invitar a alguien
menu-played-before = ¿Ya has jugado aquí?
menu-sign-in = Iniciar sesión
menu-leave = Salir
menu-leave-room = Salir de la sala
menu-leave-room-ask = ¿Salir de la sala?
menu-leave-open = Puedes volver con el código de la sala.
menu-leave-locked = La sala está cerrada, así que no podrás volver.
menu-leave-host = Otra persona tomará el mando.
menu-quit = Salir del todo
menu-quit-ask = ¿Salir del todo?
menu-quit-last = Quedarás en último lugar, y no podrás volver a esta partida.
menu-quit-final = No podrás volver a esta partida.
room-part-failed = No se pudo cargar parte de esta página. Recárgala para seguir.
