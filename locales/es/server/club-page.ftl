club-tabs = Este club
club-tab-season = Temporada
club-tab-nights = Noches
club-tab-people = Gente
club-tab-log = Registro

## Tonight

club-join-tonight = Jugar esta noche
club-way-back =
    La próxima vez, todos entran por <a href="{ $address }">la dirección y el código QR del
    club</a>.
club-visitors-wait =
    { $n ->
        [one] Una visita espera tu respuesta
       *[other] { $n } visitas esperan tu respuesta
    }

## Before the first night

club-welcome = Todo empieza con una noche
club-invite-people = Invitar a gente
club-to-come = Lo que contará esta página
club-to-come-table = La lucha por el título
club-to-come-table-note = Cada noche mueve la tabla de la temporada.
club-to-come-awards = Premios y récords
club-to-come-awards-note = Lo mejor de la noche, para toda la semana.
club-to-come-rivals = Quién gana a quién
club-to-come-rivals-note = Viejas discusiones, por fin resueltas.
club-so-far = Por ahora en el club: { $names }
club-all-nights = Todas las noches del club
club-no-nights-note = Aquí se guardará cada noche, con sus partidas y sus premios.

## The lead story

club-after-nights =
    { $n ->
        [one] { $season }, tras una noche
       *[other] { $season }, tras { $n } noches
    }
club-story-title =
    { $n ->
        [one] { $names } gana el título
       *[other] { $names } comparten el título
    }
club-story-level = { $names } comparten la cima
club-story-catches =
    { $n ->
        [one] { $names } alcanza a { $rivals }
       *[other] { $names } alcanzan a { $rivals }
    }
club-story-early-lead = { $names } arranca en cabeza
club-story-takes-lead = { $names } arrebata el primer puesto a { $rivals }
club-story-breaks-tie = { $names } ya lidera en solitario
club-story-closes-in =
    { $n ->
        [one] { $names } se acerca a { $rivals }
       *[other] { $names } se acercan a { $rivals }
    }
club-story-pulls-away = { $names } se escapa
club-story-stays = { $names } sigue en cabeza
club-deck-level =
    { $points ->
        [one] Empatan con { $points } punto.
       *[other] Empatan con { $points } puntos.
    }
club-deck-gap =
    { $gap ->
        [0] { $name } aventaja a { $rivals } en menos de un punto.
        [one] { $name } aventaja a { $rivals } en un punto.
       *[other] { $name } aventaja a { $rivals } en { $gap } puntos.
    }
club-deck-final-gap =
    { $gap ->
        [0] { $name } terminó menos de un punto por delante de { $rivals }.
        [one] { $name } terminó un punto por delante de { $rivals }.
       *[other] { $name } terminó { $gap } puntos por delante de { $rivals }.
    }
club-deck-climb =
    { $names } { $n ->
        [one] sube
       *[other] suben
    } { $places ->
        [one] un puesto.
       *[other] { $places } puestos.
    }
club-wide-open = La temporada está por decidir
club-deck-next-season = En «{ $season }», todo está por decidir.
club-to-final-table = Ver la tabla final
club-deck-first-game = La tabla empieza con la primera partida en la que se enfrenten.
club-no-champion = Esta temporada terminó con el título desierto
club-to-current-season = Volver a la temporada actual

## Lists

club-others = { $n } más
club-see-all = Ver todo ({ $n })
club-empty-list = Aún no hay nadie en esta lista.

## The season

club-table = La tabla
club-final-table = La tabla final
club-table-of = { $season }: la tabla
club-nights =
    { $n ->
        [one] { $n } noche
       *[other] { $n } noches
    }
club-new-in-table = Debuta
club-up =
    { $n ->
        [one] Sube { $n } puesto
       *[other] Sube { $n } puestos
    }
club-down =
    { $n ->
        [one] Baja { $n } puesto
       *[other] Baja { $n } puestos
    }
club-counted-all =
    Cada noche suma tu promedio de puntos por partida, de 0 por el último lugar a 100 por una
    victoria.
club-counted-best =
    { $n ->
        [one] Solo cuenta tu mejor noche, que vale
       *[other] Cuentan tus { $n } mejores noches, y cada una vale
    } tu promedio de puntos por partida, de 0 por el último lugar a 100 por una victoria.
club-race = La lucha por el título
club-race-caption = Puntos tras cada noche
club-night-numbered = Noche { $n }
club-attendance = Asistencia
club-attendance-of = { $season }: asistencia
club-full-house = Lleno total
club-full-house-note = Los mismos { $n } miembros vinieron todas las noches.
club-came-always = No faltó nunca
club-came =
    { $n ->
        [one] { $n } noche de { $nights }
       *[other] { $n } noches de { $nights }
    }
club-dabs-note = Las pinceladas muestran las últimas { $n } noches.
club-champions = Palmarés
club-earlier-seasons = Temporadas anteriores

## The latest night

club-latest-night = La última noche
club-tonight-so-far = Así va la noche
club-night-led-by = En cabeza: { $names }
club-whole-recap = Ver toda la noche

## Over all seasons

club-who-beats-whom = Quién gana a quién
club-grid-note =
    Se lee por filas: 3–1 son tres partidas por delante de esa persona, y una por detrás.
club-your-rivals = Tus rivales
club-duel = Victorias: { $wins }, derrotas: { $losses }
club-duel-tied = Victorias: { $wins }, derrotas: { $losses }, empates: { $ties }
club-ladder = El ranking de { $game }
club-record-best-night = { $n } puntos en las partidas de una noche
club-record-most-wins-in-a-night = { $n } victorias en una noche
club-record-winning-streak = { $n } victorias seguidas
club-record-most-wins = { $n } victorias en total
club-contest-record = { $contest }: { $value }
club-organizing =
    Como organizas el club, puedes <a href="{ $paper }">anotar una partida en papel</a>,
    <a href="{ $games }">anular una partida</a> o <a href="{ $season }">cerrar la temporada</a>.
club-to-big-screen = Ver en pantalla grande
club-downloads =
    Descarga <a href="{ $table }">esta tabla</a> o <a href="{ $csv }">todos los resultados</a> para
    una hoja de cálculo, o <a href="{ $json }">todo en JSON</a>.
club-downloads-no-table =
    Descarga <a href="{ $csv }">todos los resultados</a> para una hoja de cálculo, o
    <a href="{ $json }">todo en JSON</a>.

## One member

club-no-such-member = Este club no tiene ese miembro.
club-member-role =
    { $role ->
        [organizer] Organiza
       *[member] Miembro
    }
club-member-standing =
    { $points ->
        [one] En el puesto { $place } esta temporada, con { $points } punto.
       *[other] En el puesto { $place } esta temporada, con { $points } puntos.
    }
club-member-titles =
    { $n ->
        [one] Ha ganado el título una vez.
       *[other] Ha ganado el título { $n } veces.
    }
club-member-no-night = La primera noche está por llegar.
club-games-won = Partidas ganadas
club-most-in-a-row = Más victorias seguidas
club-member-seasons = Temporadas
club-nights-so-far =
    { $n ->
        [one] { $n } noche hasta ahora
       *[other] { $n } noches hasta ahora
    }
club-member-ladders = Rankings
club-member-bests = Récords personales
club-member-came = Vino a { $n } de las { $nights } noches del club.
club-member-came-always = No ha faltado ni una noche.
club-member-streak = No ha faltado a ninguna de las últimas { $n }.
