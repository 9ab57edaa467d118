home-headline = Deux jeux pour esprits vifs. <span>Sur tous les écrans.</span>
home-no-account =
    Pas besoin de compte. Pour un adversaire à toute heure, lancez un jeu et ajoutez un robot.

## Rooms

home-got-a-code = Vous avez un code de salle ?
home-join = Rejoindre
home-host-game = Lancer { $game }
home-your-rooms = Vos salles
home-your-game-is-on = Votre partie est en cours.
home-you-are-in = Vous êtes dans cette salle.
home-back-to = Retour à { $code }
home-open-rooms = Salles ouvertes
home-open-room =
    { $n ->
        [one] Chez { $name }, { $n } personne
       *[other] Chez { $name }, { $n } personnes
    }
home-join-host = Rejoindre<span class="unseen"> { $name }</span>

## The games

home-painting-pitch =
    Une course de grilles logiques. Chaque case a un chiffre et une couleur ; entre deux cases, un
    repère donne la somme ou le mélange.
home-painting-picture =
    Un 2 jaune et un 1 bleu, séparés par un repère vert. Puis la somme 4, et une case vide.
home-acuity-pitch =
    Trouvez le motif de la tuile piochée à cheval sur celles du plateau, et criez « Je la vois ! »
    avant les autres.
home-acuity-picture = Une tuile, et ses quatre symboles retrouvés à cheval sur deux autres tuiles.

## Playing alone

home-on-your-own = En solo
home-relax-pitch = Des grilles logiques à votre rythme, avec des indices qui expliquent.
home-relax-play = Peindre
home-more-magazines = Autres magazines
home-solitaire = Acuity Solitaire
home-solitaire-pitch = Trouvez toutes les tuiles de la pioche, et battez votre record.
home-solitaire-play = <span class="unseen">Solitaire en </span>{ $board }
home-advanced-pitch = Chaque tuile manquée rejoint le plateau. Ne le laissez pas grandir.
home-advanced-play = Jouer<span class="unseen"> au Solitaire avancé</span>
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
