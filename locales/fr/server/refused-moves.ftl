## Painting

refused-no-such-square = Cette case n’est pas sur la grille.
refused-no-such-number = Une grille { $size }×{ $size } n’a pas de { $number }.
refused-no-such-color = Une grille { $size }×{ $size } n’a pas de { $color }.
refused-wrong-round = Nous en sommes à la manche { $number }.
refused-incomplete = Il faut d’abord un chiffre et une couleur dans chaque case.
refused-no-round = Aucune manche n’est en cours.
refused-round-not-begun = La manche n’a pas encore commencé.
refused-round-over = Cette manche est terminée.
refused-just-missed =
    Cette manche est terminée. Il s’en est fallu de
    { NUMBER($gap, minimumFractionDigits: 2) } s.
refused-announced = Vous avez annoncé cette grille : elle ne peut plus changer.
refused-gave-up = Vous avez renoncé à cette grille.
refused-no-review = Aucune vérification n’est en cours.

## Acuity's board

refused-wrong-tile = Cette tuile n’est pas en jeu.
refused-no-such-place = Cet emplacement n’est pas sur le plateau.
refused-no-such-symbol = Ce symbole n’est pas sur le plateau.
refused-on-one-tile =
    Une correspondance est à cheval sur deux ou quatre tuiles, jamais sur une seule.
refused-bad-turn = Seule une tuile de cet emplacement peut pivoter.
refused-waiting-for-player = La partie attend que quelqu’un revienne.

## Calls and Challenges

refused-face-down = La tuile est encore face cachée.
refused-nothing-to-flip = Il n’y a pas de tuile à retourner pour le moment.
refused-not-flipper = C’est à quelqu’un d’autre de retourner la tuile.
refused-sitting-out = Vous êtes sur la touche pour cette tuile.
refused-challenger = Vous avez lancé le Défi : c’est aux autres de chercher.
refused-already-found = Vous avez déjà trouvé une correspondance pour cette tuile.
refused-already-passed = Vous avez passé cette tuile. La suivante arrive.
refused-already-called = Vous avez déjà appelé. Montrez où, maintenant.
refused-challenge-over = Le temps du Défi est écoulé.
refused-not-called = Dites d’abord « Je la vois ! »
refused-already-shown = Vous avez déjà montré votre correspondance.
refused-out-of-time = Votre temps est écoulé.
refused-already-pointed = Vous avez déjà touché un emplacement.
refused-too-far = Restez à un symbole au plus de l’endroit touché en premier.
refused-challenge-came-first =
    { $close ->
        [true] Un autre Défi a précédé le vôtre de { NUMBER($gap, minimumFractionDigits: 2) } s.
       *[false] Un autre Défi a précédé le vôtre.
    }
refused-call-came-first =
    { $close ->
        [true] Un appel est arrivé { NUMBER($gap, minimumFractionDigits: 2) } s plus tôt.
       *[false] Un appel est arrivé plus tôt.
    }

## Help for younger players

refused-head-start = Les plus jeunes ont encore leur temps d’avance.
refused-early-look = Pas de Défi avant que tout le monde ait vu la tuile.
refused-snatch = Quelqu’un l’a trouvée : c’est aux plus jeunes de la chiper.
refused-outside-edge = Pour vous, le pourtour du plateau est interdit.
refused-natural-only = Vous ne pouvez pas faire pivoter de tuile.
refused-turning-only = Vous devez faire pivoter une tuile.
refused-matches-unturned =
    Cet emplacement correspond sans rien faire pivoter : vous ne pouvez pas l’utiliser.
refused-call-stands = { $why } Cette fois, votre appel est maintenu.
refused-call-withdrawn = { $why } Pas de pénalité : cherchez encore.

## Acuity's variations

refused-sitting-out-briefly = Vous êtes sur la touche pour quelques secondes.
refused-spoiled = Quelqu’un vient de faire pivoter une tuile à cet endroit. Pas de pénalité.
refused-race-not-begun = La course n’a pas encore commencé.
refused-beaten = Quelqu’un a trouvé une de vos tuiles déclarées : la course est finie pour vous.
refused-declarer = Vous avez déclaré victoire : c’est aux autres de chercher.
refused-too-many-held = Vous pouvez garder au plus { $most } de vos tuiles.
refused-declared-first = Quelqu’un a déclaré victoire avant vous.
refused-tiles-left = Trouvez ou gardez chacune de vos tuiles avant de déclarer victoire.
refused-bad-spot = Posez la tuile sur un espace libre, à côté d’une autre.
refused-must-lay = Cette correspondance était fausse : la tuile va sur le plateau.
refused-already-wrong = Vous avez déjà annoncé cette grille telle quelle, et elle n’était pas juste.
refused-no-rematch = Cette partie ne se joue qu’une fois.
