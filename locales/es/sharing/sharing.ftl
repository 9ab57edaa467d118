## The list of them

sharing-how = Aquí pueden jugar hasta cuatro. Cada cual tiene su botón y su tecla.
sharing-full = Ya son cuatro, una persona por lado.
sharing-child = ¿Juega algún peque? Cierra esto y toca su nombre para darle ayudas.
sharing-done = Listo
sharing-side-of = Dónde se sienta { $name }
sharing-side =
    { $side ->
        [top] Arriba
        [left] Izquierda
        [right] Derecha
       *[bottom] Abajo
    }
sharing-play-again = Tomar asiento
sharing-awaits-approval = Esperando el sí del anfitrión.
sharing-add-heading = ¿Quién más juega?
sharing-add-named = Añadir a { $name }
sharing-name = Su nombre
sharing-add = Añadir
sharing-has-account = Alguien con contraseña
sharing-account = El nombre con el que inicia sesión
sharing-password = Contraseña
sharing-password-of = Contraseña de { $name }
sharing-sign-in = Unirse por esta noche
sharing-one-leaves = Se va { $name }
sharing-all-leave = Nos vamos todos
sharing-leave-ask =
    { $n ->
        [one] ¿Se va { $names }?
       *[other] ¿Se van { $names }?
    }
sharing-leave-game = Quien se va pierde su asiento en esta partida.
sharing-leave-room = Este dispositivo recordará su perfil para la próxima vez.
sharing-turned-away = Para { $name }: { $why }

## In the lobby

sharing-some-await-approval =
    { $n ->
        [one] Alguien en este dispositivo espera el sí del anfitrión.
       *[other] { $n } personas en este dispositivo esperan el sí del anfitrión.
    }
sharing-benched =
    { $n ->
        [one]
            { $game } no se puede compartir en una pantalla. { $names } descansa, y vuelve en el
            próximo juego que lo permita.
       *[other]
            { $game } no se puede compartir en una pantalla. { $names } descansan, y vuelven en el
            próximo juego que lo permita.
    }
sharing-soloist = ¿Quién usa esta pantalla?
sharing-caution-early-look =
    En esta pantalla todos pueden ver el vistazo previo, así que pedimos a los demás que no miren.
    Sus botones quedan bloqueados hasta que termine.
sharing-caution-snatch =
    En esta pantalla los más jóvenes ven dónde toca quien la encuentra, así que robar es fácil.

## Beside the board

sharing-has-board = { $name } tiene el tablero
sharing-call-hint = Primero pulsa tu botón, y luego toca el lugar.
sharing-early-look = ¡Vistazo previo! Los demás, no miren.
sharing-together-hint = Toca el lugar, y luego muéstralo con tu botón.
sharing-challenge-late = Ese Desafío llegó tarde: alguien se adelantó.

## On a player's own button, which has room for about sixteen letters

sharing-touch-place = ¡Toca el lugar!
sharing-in-line = Estás en la fila
sharing-wait = Espera…
sharing-look-away = ¡No mires!
sharing-sits-out = ¡Ups! Fuera
sharing-challenging = ¡No está!
sharing-give-back = Mejor no
