refused-undo-unknown = El registro del club no tiene esa entrada.
refused-undo-kind =
    Desde el registro solo se puede deshacer una fusión, un cambio de nombre, una anulación o una
    partida en papel.
refused-undo-one-account =
    Estos dos perfiles ya iniciaron sesión en la misma cuenta, así que son una sola persona para
    siempre.
refused-undo-last-organizer =
    Dejarías de organizar el club en este dispositivo, y nadie más lo organiza. Suma antes a otra
    persona a la organización.
refused-undo-deleted = Ese perfil se eliminó, y sus nombres con él.
refused-undo-renamed-since = Su nombre volvió a cambiar después. Deshaz primero el último cambio.
refused-paper-players = Da un puesto a cada persona que jugó: al menos 2, y como mucho { $most }.
refused-paper-not-member =
    Una de esas personas ya no está en la lista del club. Revisa los puestos y vuelve a enviarlo.
refused-paper-some-scores =
    Da un puesto y una puntuación a cada persona que jugó, o deja vacías todas las puntuaciones.
refused-paper-night = No se puede añadir una partida a esa noche. Elige otra, o indica la fecha.
refused-paper-future = Ese día aún no ha llegado.
refused-paper-day = Indica el día en que se jugó, del año 2000 en adelante.
refused-paper-place = Un puesto es un número entero de 1 a { $most }.
refused-paper-score =
    Una puntuación es un número entero, como mucho { $most } por encima o por debajo de cero.
refused-merge-unannounced =
    Esto sumaría a alguien a la organización, así que aún no se ha fusionado nada. Vuelve a leerlo,
    por favor.

## Voiding a game

repair-games-title = Anular una partida
repair-games-note =
    Una partida anulada sale de las tablas del club y de la clasificación de su noche, como si no se
    hubiera jugado. Puedes restaurarla cuando quieras.
repair-games-public = Se mantiene en el ranking público del servidor.
repair-no-games = El club aún no ha terminado ninguna partida.
repair-on-paper = { $day }, en papel
repair-voided = Anulada
repair-voided-by-operator = Anulada por la administración del servidor
repair-void = Anular esta partida
repair-restore = Restaurar esta partida

## Renaming and merging

repair-member-title = Renombrar o fusionar
repair-rename-title = Renombrar
repair-rename-note = Su nombre cambia solo en este club.
repair-rename-label = Nombre en el club
repair-rename = Cambiar el nombre
repair-same-title = ¿Aparece dos veces?
repair-same-note =
    Quien vuelve con un teléfono nuevo recibe un segundo nombre. Fusiona los dos, y su historial
    continúa.
repair-same-removed =
    Ya no está en el club. Para fusionar su perfil con otro, readmite antes a esta persona.
repair-same-nobody = Aún no ha venido nadie más.
repair-same-label = { $name } es la misma persona que
repair-same-choose = Elige a alguien
repair-same-members = Miembros
repair-same-visitors = Visitantes
repair-same-preview = Ver qué se uniría
repair-preview-title = ¿Son la misma persona?
repair-side-role =
    { $role ->
        [organizer] Organiza
        [member] Miembro
       *[visitor] Visitante
    }
repair-side-games =
    { $games ->
        [0] Aún sin partidas
        [one] 1 partida
       *[other] { $games } partidas en { $nights ->
            [one] 1 noche
           *[other] { $nights } noches
        }
    }
repair-side-last = Última partida: { $day }
repair-preview-joins =
    Sus partidas, puntos y ratings en este club serán todos de <b>{ $name }</b>. Podrás deshacerlo
    más tarde.
repair-preview-swap = Mejor conservar a { $name }
repair-preview-together =
    Coincidieron en { $games ->
        [one] una partida
       *[other] { $games } partidas
    }, así que quizá sean dos personas. Solo contaría el mejor puesto.
repair-preview-organizer =
    Quien juegue como { $name } pasará a la organización: verá todo el historial del club, y podrá
    cambiarlo o dar de baja a cualquiera.
repair-preview-visitor =
    Quien juegue como { $name } pasará a ser miembro, y verá todo el historial del club.
repair-merge = Fusionar
repair-merge-as-organizer = Fusionar, y que organice
repair-keep-apart = No fusionar
repair-merges-title = Fusiones anteriores

## A game on paper

paper-title = Anotar una partida en papel
paper-game = ¿Qué juego?
paper-when = ¿Cuándo?
paper-tonight = Esta noche
paper-today = Hoy
paper-earlier = Antes
paper-day = O en esta fecha, como una noche aparte
paper-who = ¿Cómo quedaron?
paper-who-note =
    Pon 1 a quien ganó, y el mismo número si hay empate. Deja en blanco a quien no jugó. La
    puntuación es opcional. Solo aparecen los miembros, así que admite antes a las visitas.
paper-place = Puesto
paper-place-of = Puesto de { $name }
paper-score-of = Puntuación de { $name }
paper-others =
    { $n ->
        [one] { $n } miembro más
       *[other] { $n } miembros más
    }
paper-enter = Anotar el resultado
