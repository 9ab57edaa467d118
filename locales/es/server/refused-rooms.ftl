## Getting in

refused-unknown-room = No hay ninguna sala con ese código. Confírmalo con el anfitrión.
refused-removed = El anfitrión te expulsó de esta sala.
refused-room-locked = Esta sala está cerrada. Pide al anfitrión que la abra.
refused-room-full =
    Esta sala está llena, incluso para mirar. Inténtalo de nuevo cuando salga alguien.
refused-room-broken = Lo sentimos, no pudimos recuperar esta sala. Abre una nueva.
refused-room-unreachable =
    Ahora no podemos conectar con esta sala. Inténtalo de nuevo en un momento.
refused-server-full = Ahora todas las salas están ocupadas. Inténtalo de nuevo en unos minutos.
refused-only-watching = Envía un token válido para hacer algo más que mirar.
refused-no-seat = No tienes asiento en esta sala.

## Between games

refused-unknown-game = Ese juego no existe. Las opciones son: { $names }.
refused-game-under-way = Hay una partida en marcha.
refused-night-too-long =
    ¡En una sala no caben más de { $most } partidas! Abre otra para seguir jugando.
refused-night-over = Esta noche ya terminó. Abre otra sala para seguir jugando.
refused-no-bots = Los bots no juegan a este juego.
refused-bots-seated = Los bots no juegan a este juego. Quítalos primero.
refused-too-few-players =
    { $least ->
        [one] Este juego necesita a alguien que no sea un bot.
       *[other] Este juego necesita al menos { $least } participantes, y no solo bots.
    }
refused-too-many-players =
    { $most ->
        [one] Este juego es para una persona.
       *[other] Este juego es para { $most } personas como mucho.
    }
refused-seats-taken = No quedan asientos.
refused-start-canceled = Se canceló el inicio.
refused-started-already = La partida ya empezó.

## Hosting

refused-not-host = Solo el anfitrión puede hacer eso.
refused-no-game = No hay ninguna partida en marcha.
refused-no-rounds = Este juego no tiene rondas que terminar.
refused-hand-over = Quien reciba el mando debe estar presente, y no puede ser un bot.
refused-remove-host = El anfitrión puede irse, pero nadie puede expulsarlo.
refused-remove-former-host =
    Sustituyes a esa persona hasta que vuelva, así que no puedes expulsarla.
refused-too-many-removed =
    No se puede expulsar a nadie más de esta sala. Abre otra para empezar de cero.
refused-not-in-room = Esa persona no está en esta sala.
refused-ask-later = Podrás pedir el mando cuando termine esta partida, o si se atasca.
refused-already-asked = Se le acaba de pedir al anfitrión. Inténtalo de nuevo en medio minuto.

## During any game

refused-another-game = La sala ya pasó a otra partida.
refused-game-over = La partida ya terminó.
refused-not-started = La partida aún no ha empezado.
refused-not-begun = La partida aún no ha comenzado.
refused-paused = La partida está en pausa.
refused-watching = En esta partida solo miras.
refused-cheer = Con una reacción por segundo basta.

## What a program sends on its socket

refused-binary-frame = Envía el JSON en una trama de texto, no en una binaria.
refused-not-json = Eso no es JSON válido.
refused-not-an-object = Un comando es un objeto JSON.
refused-no-id = Un comando necesita un id de 1 a { $most } caracteres.
refused-nul-in-id = Un id no puede contener un carácter NUL.
refused-game-number = game_number debe ser un número entero.
refused-no-type = Un comando necesita el campo type.
refused-unknown-command = No hay ningún comando llamado { $name }.
refused-too-fast = Los comandos llegan demasiado rápido. Ve más despacio.
refused-flooding = Esta conexión envió demasiado, y demasiado rápido.

## Sitting out, waiting to be let in, and chat

refused-seat-on-big-screen =
    Esta pantalla es solo para mirar. Para jugar, entra en la sala con un teléfono.
refused-too-many-spectators =
    Ya hay demasiada gente sin jugar. Puedes conservar tu asiento o salir de la sala.
refused-too-many-applicants =
    Hay demasiada gente esperando para entrar. Inténtalo de nuevo en un minuto.
refused-not-waiting = Esa persona ya no espera para entrar.
refused-no-clock = Ahora no se puede añadir más tiempo.
refused-chat-off = El anfitrión desactivó el chat.
refused-cheers-off = El anfitrión desactivó las reacciones.
refused-muted = El anfitrión te silenció.
refused-chat-in-play = El chat vuelve a abrirse tras esta ronda.
refused-chat-too-fast = Es mucho de golpe. Espera unos segundos y vuelve a enviarlo.
refused-chat-blank = Escribe algo primero.
refused-no-host = Esta sala no tiene anfitrión. Funciona sola.
