## The table moves

season-before =
    { $night ->
        [tonight] La temporada antes de esta noche
       *[last] La temporada antes de la última noche
    }
season-points =
    { $night ->
        [tonight] Los puntos de esta noche…
       *[last] Los puntos de esa noche…
    }
season-news =
    { $news ->
        [title] ¡{ $name } gana el título!
        [early-lead] ¡{ $name } lidera la temporada!
        [takes-lead] ¡{ $name } se pone en cabeza!
        [pulls-away] ¡{ $name } se escapa!
        [closes-in] ¡{ $name } se acerca a la cima!
       *[stays] ¡{ $name } sigue en cabeza!
    }
season-climb =
    { $n ->
        [one] ¡{ $name } sube un puesto!
       *[other] ¡{ $name } sube { $n } puestos!
    }
season-two-level = ¡{ $name } comparte la cima con { $other }!
season-many-level = ¡{ $n } personas comparten la cima!
season-two-champions = ¡{ $name } comparte el título con { $other }!
season-many-champions = ¡{ $n } personas comparten el título!
season-club-page = La página del club

## For the host

season-show = Mostrar la temporada en la pantalla grande
season-show-note = La verá quien tenga el código de la sala, solo por esta noche.
season-hide = Ocultar la temporada a las visitas
season-shown-note =
    La temporada sale tras los premios. Esta noche puede verla quien tenga el código de la sala.
night-found-club = Crear un club con este grupo
