## Invitations to host

invited-title = Te invitan a dirigir salas
invited-note =
    Si aceptas, podrás abrir salas y fundar clubes aquí. Quienes jueguen contigo no necesitan
    invitación.
invited-accept = Aceptar
refused-not-invited =
    Aquí solo abren salas las personas invitadas. Pide una invitación a quien administra este
    servidor, o entra en la sala de alguien con su código.
refused-invitation-spent = Esta invitación ya se usó, o tiene más de { $days } días. Pide otra.

## Every page of the operator's

operator-title = Administrar este servidor
operator-rooms = Salas
operator-players = Perfiles
operator-games = Partidas
operator-backups = Copias
operator-find = Buscar
operator-done = Listo
operator-before = Anterior
operator-after = Siguiente

## Live rooms

operator-no-rooms = Ahora mismo no juega nadie.
operator-hostless-rooms =
    Hay { $n } { $n ->
        [one] sala
       *[other] salas
    } sin anfitrión en uso, para el juego del día, «Jugar ya» o carreras fantasma.
operator-present =
    { $n ->
        [0] Nadie en línea
       *[other] { $n } en línea
    }
operator-playing = En partida
operator-between-games = Entre partidas
operator-private = Resultados privados
operator-watch = Mirar

## Players

operator-name-or-id = Nombre o id
operator-nobody = Ningún perfil tiene ese nombre o id.
operator-nobody-else = Ningún otro perfil tiene ese nombre o id. Prueba con otro.
operator-since = Desde el { $date }
operator-has-password = Con contraseña
operator-is-guest = Sin contraseña
operator-is-operator = Administra
operator-is-banned = Fuera de los rankings
operator-public-page = Su página
operator-their-games = Sus partidas
operator-rename = Renombrar en todas partes
operator-ban-note =
    Una persona excluida puede seguir jugando, pero sale de los rankings y récords del servidor. El
    rating de los demás se calcula como si nunca hubiera jugado. Puedes deshacerlo.
operator-unban-note = Esta persona está excluida de los rankings y récords del servidor.
operator-ban = Excluir de los rankings
operator-unban = Levantar la exclusión
operator-locked-out = ¿No puede entrar?
operator-return-code = Darle un código de regreso
operator-return-code-note =
    Esto cierra su sesión en todos los dispositivos y borra su contraseña. Quien tenga el código
    podrá entrar en su cuenta.
operator-return-code-now = Cerrar su sesión y crear un código
operator-code-for = Código de regreso de { $name }
operator-code-shown-once = Debe escribirlo en «Iniciar sesión». Solo se muestra esta vez.
operator-not-yourself =
    Eso cerraría tu sesión. Para hacerlo con tu cuenta, usa la línea de comandos.
operator-merge = Fusionar con otro perfil
operator-merge-title = ¿Qué otro perfil es también de { $name }?
operator-merge-here = Fusionar en este perfil
operator-merge-note =
    Este perfil conserva su nombre y su contraseña, y recibe todas las partidas, revistas y clubes
    del otro. La sesión del otro se cierra para siempre. No se puede deshacer.
operator-merge-loses-rights = El otro perfil administra el servidor, y este no hereda ese permiso.
operator-merge-now = Fusionar para siempre
operator-merged = Ahora los dos son este único perfil.
operator-clubs = Clubes
operator-organizes = Organiza { $club }
operator-make-organizer = Sumar a la organización de { $club }

## On a server for the invited

operator-invited-only = Aquí solo abren salas las personas invitadas.
operator-invite = Invitar a alguien
operator-invitation = Invitación para dirigir salas
operator-invitation-note = Sirve para una persona, durante { $days } días. Solo se muestra esta vez.
operator-hosting = Abrir salas
operator-may-host = Esta persona puede abrir salas y fundar clubes.
operator-may-not-host = Esta persona solo puede entrar en salas y abrir las noches de sus clubes.
operator-let-host = Permitirle abrir salas
operator-stop-hosting = Retirar la invitación

## Games

operator-number-or-link = El número de una partida, o su enlace
operator-no-games = No existe esa partida terminada.
operator-void-note =
    Una partida anulada no cuenta para ningún rating, récord, noche ni club. Puedes restaurarla.
operator-is-voided = Anulada
operator-void = Anular
operator-restore = Restaurar

## Backups

operator-backup-now = Una copia para guardar
operator-backup-note =
    Un archivo con todo lo de este servidor, incluidos los clubes privados y los hashes de las
    contraseñas. Guárdalo en un lugar seguro.
operator-download = Descargar una copia
operator-daily = Copias diarias
operator-daily-note =
    { $n ->
        [one] Se hace una cada día que el servidor funciona, y la última se guarda en esta carpeta:
       *[other]
            Se hace una cada día que el servidor funciona, y las últimas { $n } se guardan en esta
            carpeta:
    }
operator-latest-backup = La más reciente es { $file }.
operator-no-backup-yet = Aún no hay ninguna.
operator-daily-off = Este servidor no las hace. El manual explica cómo activarlas.
operator-backup-failed = No se pudo hacer la copia. El registro del servidor dice por qué.
refused-rate-backups-a-player = Has pedido muchas copias. Inténtalo de nuevo en unos minutos.
