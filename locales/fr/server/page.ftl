## The masthead

page-site = Site
page-daily = Jeu du jour
page-daily-short = Du jour
page-rules = Règles
page-magazines = Magazines
page-rankings = Classement
page-nights = Soirées
page-sign-in = Connexion

## Long lists

page-pages = Pages
page-number = Page { $n }
page-newer = Plus récent
page-older = Plus ancien
page-more-people =
    { $n ->
        [one] { $n } autre
       *[other] { $n } autres
    }

## Headings of columns

page-rank = Rang
page-player = Nom
page-score = Score
page-rating = Cote
page-total = Total

## Counts

page-games =
    { $n ->
        [one] { $n } partie
       *[other] { $n } parties
    }
page-players =
    { $n ->
        [one] { $n } personne
       *[other] { $n } personnes
    }
page-points =
    { $n ->
        [one] { $score } point
       *[other] { $score } points
    }
page-part-of = { $part } sur { $whole }
page-game-number = Partie { $n }

## When there is nothing to show

page-pick-a-game = Choisir un jeu
page-refused-title = Oups
page-refused = Oups !
page-back-to-games = Retour aux jeux
page-past-the-end = Cette liste n’a pas autant de pages.
