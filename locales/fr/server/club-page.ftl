### The pages that a club looks at during the week.

club-tabs = Ce club
club-tab-season = Saison
club-tab-nights = Soirées
club-tab-people = Membres
club-tab-log = Journal

## Tonight

club-join-tonight = Rejoindre la soirée
club-way-back =
    La prochaine fois, tout le monde entre par <a href="{ $address }">l’adresse et le code QR du club</a>.
club-visitors-wait =
    { $n ->
        [one] Une personne de passage attend votre réponse
       *[other] { $n } personnes de passage attendent votre réponse
    }

## Before the first night

club-welcome = Tout commence par une soirée
club-invite-people = Inviter du monde
club-to-come = Ce que cette page racontera
club-to-come-table = La course au titre
club-to-come-table-note = Chaque soirée fait bouger le classement de la saison.
club-to-come-awards = Prix et records
club-to-come-awards-note = Les grands moments de la soirée, à revoir dans la semaine.
club-to-come-rivals = Qui bat qui
club-to-come-rivals-note = De quoi trancher enfin les vieux débats.
club-so-far = Déjà dans le club : { $names }
club-all-nights = Toutes les soirées du club
club-no-nights-note = Chaque soirée sera gardée ici, avec ses parties et ses prix.

## The lead story. $names are $n members.

club-after-nights =
    { $n ->
        [one] { $season }, après une soirée
       *[other] { $season }, après { $n } soirées
    }
club-story-title =
    { $n ->
        [one] { $names } remporte le titre
       *[other] { $names } se partagent le titre
    }
club-story-level = { $names } se partagent la tête
club-story-catches =
    { $n ->
        [one] { $names } rejoint { $rivals } en tête
       *[other] { $names } rejoignent { $rivals } en tête
    }
club-story-early-lead = { $names } prend le meilleur départ
club-story-takes-lead = { $names } détrône { $rivals }
club-story-breaks-tie = { $names } se détache en tête
club-story-closes-in =
    { $n ->
        [one] { $names } revient sur { $rivals }
       *[other] { $names } reviennent sur { $rivals }
    }
club-story-pulls-away = { $names } creuse l’écart
club-story-stays = { $names } reste en tête
club-deck-level =
    { $points ->
        [one] Égalité à { $points } point.
       *[other] Égalité à { $points } points.
    }
club-deck-gap =
    { $gap ->
        [0] { $name } a moins d’un point d’avance sur { $rivals }.
        [one] { $name } a un point d’avance sur { $rivals }.
       *[other] { $name } a { $gap } points d’avance sur { $rivals }.
    }
club-deck-final-gap =
    { $gap ->
        [0] { $name } a fini avec moins d’un point d’avance sur { $rivals }.
        [one] { $name } a fini avec un point d’avance sur { $rivals }.
       *[other] { $name } a fini avec { $gap } points d’avance sur { $rivals }.
    }
club-deck-climb =
    { $n ->
        [one] { $names } gagne
       *[other] { $names } gagnent
    } { $places ->
        [one] une place.
       *[other] { $places } places.
    }
club-wide-open = Tout reste à jouer
club-deck-next-season = { $season } : tout reste à jouer.
club-to-final-table = Voir le classement final
club-deck-first-game = Le classement commence dès votre première partie les uns contre les autres.
club-no-champion = Personne n’a remporté cette saison
club-to-current-season = Revenir à la saison en cours

## Lists

club-others = { $n } autres
club-see-all = Voir les { $n }
club-empty-list = Personne ne figure encore sur cette liste.

## The season

club-table = Le classement
club-final-table = Le classement final
club-table-of = { $season } : le classement
club-nights =
    { $n ->
        [one] { $n } soirée
       *[other] { $n } soirées
    }
club-new-in-table = Entrée
club-up =
    { $n ->
        [one] Gagne { $n } place
       *[other] Gagne { $n } places
    }
club-down =
    { $n ->
        [one] Perd { $n } place
       *[other] Perd { $n } places
    }
club-counted-all =
    Chaque soirée ajoute votre moyenne par partie, de 0 pour une dernière place à 100 pour une
    victoire.
club-counted-best =
    { $n ->
        [one] Seule votre meilleure soirée compte, et elle
       *[other] Vos { $n } meilleures soirées comptent, et chacune
    } vaut votre moyenne par partie, de 0 pour une dernière place à 100 pour une victoire.
club-race = La course au titre
club-race-caption = Les points après chaque soirée
club-night-numbered = Soirée { $n }
club-attendance = Présences
club-attendance-of = { $season } : les présences
club-full-house = Au grand complet
club-full-house-note = Les { $n } mêmes membres ont participé à chaque soirée.
club-came-always = Aucune soirée manquée
club-came =
    { $n ->
        [one] { $n } soirée sur { $nights }
       *[other] { $n } soirées sur { $nights }
    }
club-dabs-note = Les touches de peinture montrent les { $n } dernières soirées.
club-champions = Palmarès
club-earlier-seasons = Saisons précédentes

## The latest night

club-latest-night = La dernière soirée
club-tonight-so-far = La soirée en cours
club-night-led-by = En tête : { $names }
club-whole-recap = Voir toute la soirée

## Over all seasons

club-who-beats-whom = Qui bat qui
club-grid-note = Suivez une ligne : 3–1, c’est trois parties finies devant cet adversaire, et une derrière.
club-your-rivals = Vos adversaires
club-duel =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
club-duel-tied =
    { club-duel }, { $ties ->
        [one] { $ties } nul
       *[other] { $ties } nuls
    }
club-ladder = Les cotes : { $game }
club-record-best-night = { $n } points cumulés en une soirée
club-record-most-wins-in-a-night = { $n } victoires en une soirée
club-record-winning-streak = { $n } victoires d’affilée
club-record-most-wins = { $n } victoires en tout
club-contest-record = { $contest } : { $value }
club-organizing =
    Vous organisez ce club : vous pouvez <a href="{ $paper }">saisir une partie sur papier</a>,
    <a href="{ $games }">annuler une partie</a> ou <a href="{ $season }">terminer la saison</a>.
club-to-big-screen = Afficher sur grand écran
club-downloads =
    Téléchargez <a href="{ $table }">ce classement</a> ou <a href="{ $csv }">tous les résultats</a>
    pour un tableur, ou <a href="{ $json }">le tout en JSON</a>.
club-downloads-no-table =
    Téléchargez <a href="{ $csv }">tous les résultats</a> pour un tableur, ou
    <a href="{ $json }">le tout en JSON</a>.

## One member

club-no-such-member = Cette personne ne fait pas partie du club.
club-member-role =
    { $role ->
        [organizer] Organise le club
       *[member] Membre
    }
club-member-standing =
    { $points ->
        [one] Au { $place } rang cette saison, avec { $points } point.
       *[other] Au { $place } rang cette saison, avec { $points } points.
    }
club-member-titles =
    { $n ->
        [one] A remporté le titre une fois.
       *[other] A remporté le titre { $n } fois.
    }
club-member-no-night = Sa première soirée est encore à venir.
club-games-won = Parties gagnées
club-most-in-a-row = Meilleure série de victoires
club-member-seasons = Saisons
club-nights-so-far =
    { $n ->
        [one] { $n } soirée pour l’instant
       *[other] { $n } soirées pour l’instant
    }
club-member-ladders = Cotes
club-member-bests = Records personnels
club-member-came = A participé à { $n } des { $nights } soirées du club.
club-member-came-always = N’a manqué aucune soirée.
club-member-streak = N’a manqué aucune des { $n } dernières.
