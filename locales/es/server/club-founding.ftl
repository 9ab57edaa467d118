## Your clubs

clubs-title = Clubes
clubs-yours = Tus clubes
clubs-between-nights = La tabla y las noches de tu club
clubs-night-is-on = Hay una noche en marcha.
clubs-pitch =
    ¿Juegas con la misma gente cada semana? Un club lleva una tabla de todas sus noches, entrega un
    título cada temporada y tiene una dirección fija que siempre conduce a la sala de esta noche.
clubs-how-to-join = Para unirte a un club, pide el enlace de invitación a quien lo organiza.

## Founding

clubs-found-one = Crear un club
clubs-name = Nombre del club
clubs-name-example = Pinceles del jueves
clubs-public = Hacer públicas sus partidas
clubs-public-note =
    Cualquiera podrá ver quién jugó y quién ganó, y las partidas contarán para el ranking de este
    servidor. Si no, se quedan en el club. Esto no se podrá cambiar nunca.
clubs-found = Crear el club
club-found-on-night = Crear un club con este grupo
clubs-group =
    { $n ->
        [one] Tú lo organizarás, y serás su primer miembro:
       *[other] Tú lo organizarás, y estas { $n } personas serán sus miembros:
    }
clubs-first-night-public =
    Esta noche será la primera del club. Sus resultados son públicos, y seguirán siéndolo.
clubs-first-night-private =
    Esta noche será la primera del club. Solo la verán quienes jugaron y los miembros del club.
refused-not-your-night = Solo quien dirigió una noche puede crear un club con su grupo.
refused-too-many-clubs = Ya estás en { $most } clubes. Deja uno antes de crear otro.
refused-rate-clubs-a-player = Se han creado demasiados clubes. Inténtalo de nuevo en unos minutos.
refused-rate-clubs-an-address =
    Se han creado demasiados clubes desde esta red. Inténtalo de nuevo en unos minutos.

## The invitation

clubs-invited-private = Te invitan a este club. La gente de fuera no puede ver las noches que abre.
clubs-invited-public = Te invitan a este club. Sus partidas y resultados son públicos.
clubs-join = Unirme al club
clubs-new-phone =
    ¿Ya eres miembro en otro teléfono? Únete también aquí, y la organización podrá juntar tu
    historial.
refused-unknown-invitation =
    Esta invitación está mal escrita, o se cambió por otra. Pide el nuevo enlace a la organización.
refused-rate-wrong-club-links-an-address =
    Se han probado demasiados enlaces de club incorrectos desde esta red. Inténtalo de nuevo en unos
    minutos.

## The lasting address

clubs-no-night = La noche aún no ha empezado
clubs-keep-page-open =
    Deja esta página abierta. Te llevará a la sala en cuanto un miembro empiece la noche.
clubs-start-from-new-phone =
    ¿Eres miembro y estrenas teléfono? Podrás decir quién eres cuando estés en la sala.
clubs-played-before =
    ¿Ya has jugado aquí? Toma asiento y luego di quién eres. O <a href="{ $address }">usa un código
    de regreso o una contraseña</a>.
clubs-nobody-has-started =
    La noche aún no ha empezado. Empiézala tú, o espera aquí a que lo haga alguien.
clubs-start-night = Empezar la noche
clubs-see-page = Ver la página del club
clubs-scan = Escanea para jugar esta noche
refused-unknown-club-address = Ningún club tiene esta dirección. Revisa que esté bien escrita.
