## An edge match

lesson-acuity-edge = Bord
lesson-acuity-edge-task =
    Le motif de la grande tuile se cache entre les tuiles, dans n’importe quel sens. Touchez-le.
lesson-acuity-edge-hint = Cherchez deux losanges verts côte à côte, dans la zone claire.
lesson-acuity-edge-praise = Oui, une correspondance de bord !

## A corner match

lesson-acuity-corner = Coin
lesson-acuity-corner-task =
    Celui-ci se cache à la jonction de quatre tuiles, couché sur le côté. Touchez-le.
lesson-acuity-corner-hint = Essayez la zone claire, avec les deux étoiles en haut.
lesson-acuity-corner-praise = Oui, une correspondance de coin !

## A turning match

lesson-acuity-turn = Pivot
lesson-acuity-turn-task =
    Ici, une tuile doit pivoter. Touchez la moitié gauche : un rond sur une étoile.
lesson-acuity-turn-pick = Touchez un symbole entouré pour l’amener. Puis montrez.
lesson-acuity-turn-hint = Touchez la zone claire, puis amenez-y l’étoile jaune.
lesson-acuity-turn-praise = Oui, une correspondance par pivot !

## After a slip. $hint is the step's own hint.

lesson-acuity-mirrored = Presque : c’est son image en miroir. { $hint }
lesson-acuity-elsewhere = Pas là. { $hint }
lesson-acuity-needs-turn = C’est le bon emplacement ! Touchez l’étoile à côté pour l’y amener.
lesson-acuity-needs-no-turn =
    C’est le bon emplacement, mais sans pivot. Pour l’annuler, touchez le symbole marqué dans la
    loupe.

## In any step

lesson-acuity-point = Vite, touchez l’emplacement sur le plateau ! Puis appuyez sur Montrer.
lesson-acuity-show = C’est votre « Je la vois ! ». Appuyez sur Montrer.
lesson-acuity-find = Trouvez ce motif.
lesson-acuity-found = Bien vu !
lesson-acuity-tile = À trouver, dans le sens horaire depuis le coin en haut à gauche : { $symbols }.
lesson-acuity-where = La zone claire est ligne { $row }, colonne { $column }.
lesson-acuity-keys =
    Clavier : flèches pour bouger, { $turn } pour pivoter, Espace pour appeler et montrer.

## At the end

lesson-acuity-recap-look =
    Cherchez d’abord ! Dès que vous touchez, il reste quelques secondes pour montrer.
lesson-acuity-recap-stakes = Raté ? Attendez la tuile suivante.
lesson-acuity-recap-challenge = Rien ne correspond ? Appuyez sur Défi.

## Ce qui change en sprint

lesson-acuity-sprint-show = Appuyez maintenant sur Montrer.
lesson-acuity-sprint-quick = Trouvez chaque tuile au plus vite : sur un bord, à un coin ou par pivot.
lesson-acuity-sprint-stakes = Raté ? Attendez quelques secondes, puis réessayez.
lesson-acuity-sprint-pass = Vous séchez ? Appuyez sur Passer.
