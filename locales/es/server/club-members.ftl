## Visitors who wait for an answer

manage-waiting =
    { $n ->
        [one] ¿Quién es esta visita?
       *[other] ¿Quiénes son estas { $n } visitas?
    }
manage-claim = Dice que es { $name }.
manage-would-organize = Como { $name }, sería de la organización.
manage-this-is = Es { $name }
manage-new-member = Nuevo miembro
manage-just-visiting = Solo de visita
manage-other-member = Un miembro con otro nombre
manage-more-waiting =
    { $n ->
        [one] Después viene { $n } más.
       *[other] Después vienen { $n } más.
    }

## People

manage-members =
    { $n ->
        [one] { $n } miembro
       *[other] { $n } miembros
    }
manage-more-members =
    { $n ->
        [one] { $n } miembro más
       *[other] { $n } miembros más
    }
manage-visitors =
    { $n ->
        [one] { $n } visitante anterior
       *[other] { $n } visitantes anteriores
    }
manage-former-members =
    { $n ->
        [one] { $n } exmiembro
       *[other] { $n } exmiembros
    }
manage-organizer = Organiza
manage-person = Gestionar<span class="unseen"> a { $name }</span>
manage-back = Volver a la gente del club
manage-add-organizer = Sumar a la organización
manage-add-organizer-note =
    La organización admite y da de baja a miembros, cierra temporadas y corrige el historial.
manage-step-down = Dejar la organización
manage-step-them-down = Quitar de la organización
manage-step-down-note = Solo otra persona de la organización puede devolver ese papel.
manage-only-organizer =
    Solo tú organizas el club. Suma a alguien más, y podrá seguir adelante si pierdes este
    dispositivo.
manage-admit = Admitir como miembro
manage-admit-again = Readmitir
manage-admit-note = Verá todo el historial del club, y sus partidas entrarán en las tablas.
manage-repair = Renombrar o fusionar
manage-repair-note =
    Fusiona cuando una persona aparece dos veces, por ejemplo tras cambiar de teléfono.
manage-remove = Dar de baja del club
manage-remove-note =
    Ya no verá el club ni estará en la tabla de esta temporada. Podrás readmitir a esta persona.
    Para que no entre con otro nombre, cambia también el enlace de invitación.
refused-club-full = Este club está lleno: admite { $most } miembros.
refused-last-organizer =
    Alguien tiene que organizar el club. Suma antes a otra persona a la organización.

## Links

manage-invitation = Invitar a miembros
manage-invitation-note = Quien tenga este enlace puede unirse y ver el historial del club.
manage-replace = Cambiar el enlace
manage-replace-note =
    El enlace anterior dejará de funcionar para siempre. Los miembros siguen siéndolo.
manage-replace-now = Crear un enlace nuevo
manage-address = La entrada de todas las noches
manage-address-note =
    Esta dirección siempre lleva a la sala de esta noche. No convierte a nadie en miembro.
manage-print = Imprimirla para la pared
manage-qr-code = El código QR de la dirección del club
manage-link-is-local =
    Por ahora, los enlaces del club solo funcionan en esta computadora. Cualquier sala de espera
    explica cómo dejar entrar a los teléfonos.
manage-link-is-on-lan =
    Funciona en esta red, mientras esta computadora conserve en ella su dirección.

## Seasons

manage-all-count = Cuentan todas las noches.
manage-best-count =
    { $n ->
        [one] Cuenta la mejor noche de cada miembro.
       *[other] Cuentan las { $n } mejores noches de cada miembro.
    }
manage-change-season = Cambiar esta temporada
manage-season-name = Nombre de la temporada
manage-best-nights = Cuántas noches cuentan
manage-best-nights-all = Todas
manage-best-nights-note =
    Con un número, solo cuentan las mejores noches de cada miembro, y se puede faltar alguna semana.
manage-save-season = Guardar la temporada
manage-end-season = Cerrar la temporada…
manage-end-ask = ¿Cerrar «{ $season }»?
manage-title-goes-to =
    { $n ->
        [one] El título es para:
       *[other] Comparten el título:
    }
manage-no-champion = Aún no hay nadie en su tabla, así que el título quedará desierto.
manage-end-note =
    La siguiente temporada empieza enseguida, con la tabla vacía. Los rankings y los récords
    continúan. No se puede deshacer.
manage-next-season = La siguiente temporada
manage-end-now = Cerrarla y empezar otra
manage-keep-season = Todavía no
refused-season-over = Esa temporada terminó mientras tanto. Si guardas otra vez, cambiarás la nueva.
refused-best-nights = Escribe un número entero de noches, de 1 a { $most }, o déjalo vacío.
refused-too-many-seasons = Un club puede tener { $most } temporadas, y esta es la última.

## The club itself

manage-is-private = Este club es privado: la gente de fuera no puede ver las noches que abre.
manage-is-public =
    Las partidas de este club son públicas, y cuentan para el ranking de este servidor.
manage-rename = Renombrar el club
manage-save-name = Guardar el nombre
manage-leave = Dejar el club
manage-leave-note =
    Ya no verás el club ni estarás en la tabla de esta temporada. Las anteriores conservan tus
    resultados. Solo la organización podrá readmitirte.
manage-leave-last-note =
    Eres su último miembro. Si te vas, solo quien administra este servidor podrá poner a alguien al
    frente del club.
manage-leave-now = Dejarlo ahora
refused-no-such-club = Ese club no existe.
refused-rate-club-changes-a-player =
    Son muchos cambios en clubes. Inténtalo de nuevo en unos minutos.
