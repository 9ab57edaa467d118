lobby-title = Sala de espera

## The invitation

lobby-invitation = Invitación
phones-help = ¿Los teléfonos no entran?
lobby-code = Código de sala { $code }
lobby-link = Enlace de invitación
lobby-copy = Copiar enlace
lobby-copied = Enlace copiado.
lobby-copy-yourself = Copia el enlace seleccionado.
lobby-qr = Código QR del enlace de invitación
lobby-ways-in = Enlace, QR y pantalla grande
lobby-open-screen = Abrir la pantalla grande, para la tele
lobby-tv = O abre <b>{ $address }</b> en la tele y escribe el código.
lobby-local = Los teléfonos aún no pueden entrar en esta sala.

## The seats

lobby-players =
    { $n ->
        [one] { $n } persona
       *[other] { $n } personas
    }
lobby-seats = Asientos
lobby-add-bot = Añadir un bot
lobby-stronger-bot = Un bot más fuerte
lobby-add-bot-at = Añadir un bot: { CAPITALIZED($level) }
lobby-bot-level = { CAPITALIZED($level) }
lobby-tap-to-help = Toca un nombre para dar ayudas, renombrar o expulsar.
lobby-tap-to-remove = Toca un nombre para renombrar o expulsar.

## The settings

lobby-next-game = La próxima partida
lobby-game = Juego
lobby-more = Más ajustes
lobby-seconds =
    { $n ->
        [one] { $n } segundo
       *[other] { $n } segundos
    }
lobby-countdown = Cuenta regresiva
lobby-close-calls = Si pulsan a la vez
lobby-close-calls-fair = Compensar el wifi lento
lobby-close-calls-first = Por orden de llegada

## Starting

lobby-start = Empezar la partida
lobby-starting = Repartiendo…
lobby-invite = Invita a alguien
lobby-invite-or-bot = Invita a alguien o añade un bot
lobby-too-many = Este juego solo admite a { $n }
lobby-no-bots = Quita los bots para jugar
lobby-full = No quedan asientos, así que esta partida te toca mirar.
lobby-waiting = Esperando a que { $name } empiece.
