club-screen-needs-scripts =
    La pantalla grande necesita JavaScript. La <a href="{ $address }">página del club</a>, no.
plaque-record =
    { $kind ->
        [best-night] Mejor noche
        [most-wins-in-a-night] Más victorias en una noche
        [winning-streak] Racha más larga
       *[most-wins] Más victorias
    }
plaque-points =
    { $n ->
        [one] { $n } punto
       *[other] { $n } puntos
    }
plaque-wins =
    { $n ->
        [one] { $n } victoria
       *[other] { $n } victorias
    }
