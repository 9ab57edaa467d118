club-room-not-sent = No se pudo enviar. Revisa tu conexión e inténtalo de nuevo.

## For a visitor

club-room-visiting = Estás de visita en <b>{ $club }</b>, y ya puedes jugar.
club-room-played-before = Ya he jugado aquí
club-room-who = ¿Quién eres?
club-room-known-as = Tu nombre en el club
club-room-who-note =
    La organización lo confirma, y tu historial en el club sigue desde este dispositivo.
club-room-tell = Avisar a la organización
club-room-claimed =
    Ya dijimos a la organización que eres <b>{ $name }</b>. Puedes jugar mientras esperas.
club-room-claim-again = Dar otro nombre
club-room-welcome-back = ¡Hola de nuevo, <b>{ $name }</b>! Tu historial en el club sigue desde aquí.
club-room-welcome = ¡Te damos la bienvenida a { $club }, <b>{ $name }</b>! Ya eres miembro.
club-room-page = La página del club

## For an organizer

club-room-visitors = Visitantes
club-room-waiting =
    { $n ->
        [one] { $n } visitante por recibir
       *[other] { $n } visitantes por recibir
    }
club-room-no-visitors = Ahora no espera nadie.
club-room-more-visitors =
    { $n ->
        [one] Hay una persona más esperando.
       *[other] Hay { $n } personas más esperando.
    }
club-room-newcomer = <b>{ $name }</b> está de visita. ¿Quién es?
club-room-says = <b>{ $name }</b> dice que ya ha jugado aquí, como <b>{ $claim }</b>.
club-room-says-played = <b>{ $name }</b> dice que ya ha jugado aquí.
club-room-member-in-private = Ya es miembro…
club-room-member-in-private-note =
    Abre tu propia página, con la lista de miembros. No la pongas en la pantalla grande.
club-room-this-is = Es { $name }
club-room-new-member = Nuevo miembro
club-room-just-visiting = Solo de visita
club-room-pick-member = Alguien del club…
club-room-someone-else = Otro miembro…
club-room-already-here = { $name } ya está aquí con otro dispositivo.
club-room-is-organizer = { $name } es de la organización, así que esta persona también lo sería.
