## Around the scenes

club-screen-pause = Pausar
club-screen-resume = Seguir
club-screen-scenes = Escenas
club-screen-scan = Escanea y juega
club-screen-qr = Código QR de la dirección del club
club-screen-only-local = Los teléfonos aún no llegan a este servidor.

## The scenes’ names, each of 20 letters at most

club-screen-season = La temporada
club-screen-race = Lucha por el título
club-screen-last-night = La última noche
club-screen-awards = Premios
club-screen-records = Récords
club-screen-champions = Palmarés

## What they say

club-screen-empty = ¡Todo empieza con una primera noche!
club-screen-empty-note =
    Jueguen una, y aquí saldrán la tabla, los premios y los récords de la temporada.
club-screen-lead =
    { $n ->
        [one] { $name } lidera por { $n } punto
       *[other] { $name } lidera por { $n } puntos
    }
club-screen-level = ¡Van codo con codo!
club-screen-race-caption = Puntos en las últimas { $n } noches
club-screen-won =
    { $n ->
        [one] { $name } ganó la última noche
       *[other] La última noche acabó en empate entre { $n }
    }
club-screen-two-won = { $name } empató con { $other } la última noche
club-screen-awards-headline = Los premios de la última noche
club-screen-tops =
    { $n ->
        [one] { $name } manda en { $game }
       *[other] Empate entre { $n } en la cima de { $game }
    }
club-screen-records-headline = Los récords por batir
club-screen-champions-headline = Salón de la fama
