hostless-starts-in = Segundos para empezar
hostless-starting = Preparando tu partida…

## A rematch

hostless-rematch = Revancha
hostless-asked = Aceptada
hostless-wants-rematch =
    { $n ->
        [one] { $names } quiere la revancha. Empieza en { $seconds } s.
       *[other] { $names } quieren la revancha. Empieza en { $seconds } s.
    }
hostless-waiting-for-others =
    { $n ->
        [0] Si nadie se une en { $seconds } s, jugarás contra bots o grabaciones.
       *[other] La revancha empieza en { $seconds } s, o en cuanto acepten todos.
    }

## Choosing a name

hostless-name-save = Guardar
hostless-name-not-saved = Tu nombre no se guardó. Revisa tu conexión e inténtalo de nuevo.
