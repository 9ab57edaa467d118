## Autour des scènes

club-screen-pause = Pause
club-screen-resume = Reprendre
club-screen-scenes = Scènes
club-screen-scan = Scannez pour jouer
club-screen-qr = Code QR de l’adresse du club
club-screen-only-local = Les téléphones ne peuvent pas encore joindre ce serveur.

## Les noms des scènes

club-screen-season = La saison
club-screen-race = La course au titre
club-screen-last-night = La dernière soirée
club-screen-awards = Les prix
club-screen-records = Les records
club-screen-champions = Le palmarès

## Ce qu’elles disent

club-screen-empty = Tout commence par une première soirée !
club-screen-empty-note = Jouez-en une, et le classement, les prix et les records s’afficheront ici.
club-screen-lead =
    { $n ->
        [one] { $name } mène de { $n } point
       *[other] { $name } mène de { $n } points
    }
club-screen-level = C’est au coude à coude !
club-screen-race-caption = Les points au fil des { $n } dernières soirées
club-screen-won =
    { $n ->
        [one] { $name } a remporté la dernière soirée
       *[other] La dernière soirée a eu { $n } vainqueurs
    }
club-screen-two-won = { $name } et { $other } ont remporté la dernière soirée
club-screen-awards-headline = Les prix de la dernière soirée
club-screen-tops =
    { $n ->
        [one] { $game } : { $name } est en tête
       *[other] { $game } : égalité à { $n } en tête
    }
club-screen-records-headline = Les records à battre
club-screen-champions-headline = Le palmarès du club
