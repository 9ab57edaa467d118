night-picture-size =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, { $players ->
        [one] { $players } persona
       *[other] { $players } personas
    }
night-picture-points =
    { $n ->
        [one] { $n } punto
       *[other] { $n } puntos
    }
night-picture-alt = Una imagen de recuerdo de quienes jugaron esa noche
night-picture-save = Guardar la imagen
night-picture-share = Compartir la imagen
night-its-games = Las partidas
night-preview-title = Nuestra noche de juegos
night-preview-description = { $size }. ¡Mira cómo nos fue!
refused-rate-pictures-an-address =
    Se han pedido demasiadas imágenes desde esta dirección. Inténtalo de nuevo en unos minutos.
