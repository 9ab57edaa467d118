home-headline = Deux jeux pour esprits vifs. <span>Sur tous les écrans.</span>

## Rooms

home-got-a-code = Un code de salle ?
home-join = Rejoindre
home-host-game = Lancer { $game }
home-your-rooms = Vos salles
home-your-game-is-on = Votre partie est en cours.
home-you-are-in = Vous êtes dans cette salle.
home-back-to = Retour à { $code }
home-back-to-game = Retour à { $game }
home-hostless-room =
    { $kind ->
        [daily] Jeu du jour : { $game }
        [ghosts] Course contre des fantômes : { $game }
       *[match] Jouer maintenant : { $game }
    }
home-open-rooms = Salles ouvertes
home-open-room =
    { $n ->
        [one] Chez { $name }, { $n } personne
       *[other] Chez { $name }, { $n } personnes
    }
home-join-host = Rejoindre<span class="unseen"> { $name }</span>

## The games

home-play-now = Jouer maintenant<span class="unseen"> à { $game }</span>
home-host = Organiser<span class="unseen"> { $game }</span>
home-painting-pitch = Une course de grilles logiques : un chiffre et une couleur par case, d’après les sommes et les mélanges.
home-painting-picture =
    Un 2 jaune et un 1 bleu, séparés par un repère vert. Puis la somme 4, et une case vide.
home-acuity-pitch = Repérez avant les autres le motif de la tuile, à cheval sur celles du plateau.
home-acuity-picture = Une tuile, et ses quatre symboles retrouvés à cheval sur deux autres tuiles.

## The daily

home-daily = Le jeu du jour
home-daily-pitch = Un essai par épreuve
home-streak =
    { $n ->
        [one] Série de { $n } jour
       *[other] Série de { $n } jours
    }
home-keep-streak =
    { $n ->
        [one] Prolongez votre série de { $n } jour
       *[other] Prolongez votre série de { $n } jours
    }
home-daily-play = <span class="unseen">Jeu du jour : </span>{ $game }
home-daily-under-way = en cours
home-daily-no-time = Fini pour aujourd’hui
home-daily-done = Réussi en { $time }
home-daily-ranked = { $time }, { $rank } sur { $of }

## Playing alone

home-more-alone = D’autres jeux en solo
home-relax-pitch = Des grilles logiques à votre rythme, avec des indices qui expliquent. <a href="{ $address }">Autres magazines</a>
home-relax-play = Peindre
home-solitaire = Acuity Solitaire
home-solitaire-pitch = Trouvez toutes les tuiles de la pioche, et battez votre record.
home-solitaire-play = <span class="unseen">Solitaire en </span>{ $board }
home-advanced-pitch = Chaque tuile manquée rejoint le plateau. Ne le laissez pas grandir.
home-advanced-play = Jouer<span class="unseen"> au Solitaire avancé</span>
home-drills-pitch = Quelques questions pour travailler une technique ou un type de correspondance.
home-drills-choose = Choisir
home-no-solo-game = Ce jeu en solo n’existe pas.

## Giving a name

home-join-game = Rejoindre { $game }
home-must-watch =
    Une partie est en cours. Vous pouvez la regarder, et vous aurez une place à la suivante.
home-invited = On vous attend dans la salle <strong>{ $code }</strong>.
home-your-name = Votre nom
home-take-a-seat = Prendre place
home-open-the-room = Ouvrir la salle
home-played-before = Vous avez déjà joué ici ? <a href="{ $address }">Retrouvez votre historique</a>
