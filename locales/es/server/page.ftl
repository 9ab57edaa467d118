## The masthead

page-site = Sitio
page-daily = Juego del día
page-daily-short = Hoy
page-rules = Reglas
page-magazines = Revistas
page-rankings = Ranking
page-nights = Noches
page-sign-in = Acceder

## Long lists

page-pages = Páginas
page-number = Página { $n }
page-newer = Más reciente
page-older = Más antiguo
page-more-people = { $n } más

## Headings of columns

page-rank = Puesto
page-player = Nombre
page-score = Puntos
page-rating = Rating
page-total = Total

## Counts

page-games =
    { $n ->
        [one] { $n } partida
       *[other] { $n } partidas
    }
page-players =
    { $n ->
        [one] { $n } persona
       *[other] { $n } personas
    }
page-points =
    { $n ->
        [one] { $score } punto
       *[other] { $score } puntos
    }
page-part-of = { $part } de { $whole }
page-game-number = Partida { $n }

## When there is nothing to show

page-pick-a-game = Elegir un juego
page-refused-title = Ups
page-refused = ¡Ups!
page-back-to-games = Volver a los juegos
page-past-the-end = Esta lista no tiene tantas páginas.
