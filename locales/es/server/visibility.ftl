visibility-own-club =
    { $audience ->
        [public] Esto es parte del historial de { $club }, y cualquiera puede verlo.
       *[other] Solo pueden ver esto los miembros de { $club } y quienes estuvieron.
    }
visibility-some-club = Solo pueden ver esto los miembros del club y quienes estuvieron.
visibility-players = Solo pueden ver esto quienes estuvieron.
visibility-daily =
    Este acertijo fue del <a href="{ $address }">juego del día</a>. Hasta que acabe su día, solo
    pueden ver esto quienes lo hayan terminado.
visibility-private = Privada
status-voided = Anulada
status-on-paper = En papel
status-voided-by =
    { $who ->
        [club]
            <b>La organización anuló esta partida.</b> No cuenta para su noche ni para las tablas
            del club.
       *[operator] <b>La administración del servidor anuló esta partida.</b> No cuenta para nada.
    }
status-all-voided = Se anularon todas sus partidas.
status-off-ladder =
    { $why ->
        [club] Las partidas privadas de un club no entran en el ranking de este servidor.
        [players] Las partidas de una sala privada no entran en el ranking de este servidor.
        [daily] El juego del día tiene su propia tabla, y no mueve el rating.
        [voided] Una partida anulada no mueve el rating.
        [on-paper] Una partida en papel solo cuenta en su club.
        [banned] La administración del servidor excluyó a esta persona de los rankings.
       *[other] Esta partida no contó para el ranking de este servidor.
    }
status-against = contra { $names }

## Deleting an account that is in clubs

delete-clubs-note = También dejas tus clubes. Sus temporadas pasadas se conservan, sin tu nombre.
delete-last-organizer = Solo tú organizas { $club }. { $name } se hará cargo cuando te vayas.
delete-last-member = Eres el último miembro de { $club }. Cuando te vayas, nadie podrá abrirlo.
delete-other-devices =
    { $n ->
        [one] Darme de baja por completo de ese club
       *[other] Darme de baja por completo de esos clubes
    }
delete-other-devices-note =
    { $n ->
        [one] Un club te conoce
       *[other] { $n } clubes te conocen
    } también por otro dispositivo. Si no te das de baja, tu nombre y tu lugar allí se quedan con ese dispositivo.
