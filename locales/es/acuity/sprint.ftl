## While a tile is hunted

sprint-tile-of = Ficha { $n } de { $all }
sprint-pass = Pasar
sprint-is-passing = pasó
sprint-you-passed = Pasaste en esta ficha.
sprint-back-in = Ya puedes volver a probar.
sprint-you-found =
    { $n ->
        [one] Encontrada en el puesto { $place }: ¡{ $n }{"\u00A0"}punto!
       *[other] Encontrada en el puesto { $place }: ¡{ $n }{"\u00A0"}puntos!
    }
sprint-still-looking =
    { $n ->
        [one] { $n } persona sigue buscando.
       *[other] { $n } personas siguen buscando.
    }

## Once it is over

sprint-finders = Quién la encontró
sprint-seconds = { $seconds }{"\u00A0"}s
sprint-found-in = Encontrada en { $seconds }{"\u00A0"}s.
sprint-not-this-time = Esta vez no.
sprint-tile-over = Se acabó esta ficha.
sprint-here-it-is = ¡Aquí está!
sprint-how-many =
    { $n ->
        [0] Nadie la encontró.
        [one] La encontró { $n } persona.
       *[other] La encontraron { $n } personas.
    }
sprint-fastest =
    { $you ->
        [true] La viste antes que nadie.
       *[false] { $name } la vio antes que nadie.
    }
sprint-just-ahead =
    { $close ->
        [true] { $name } se adelantó por solo { $gap }{"\u00A0"}s.
       *[false] { $name } se adelantó por un pelo.
    }

## Alone

sprint-so-far = Llevas { $time }.
sprint-unfound-so-far = Cuenta como { $seconds }{"\u00A0"}s. { sprint-so-far }
sprint-done-in = ¡Terminado en { $time }!
sprint-total-unfound =
    { $n ->
        [one] perdida
       *[other] perdidas
    }
sprint-record-needs = Para un récord, juega las 10 fichas, con 30 segundos cada una y sin ayudas.
