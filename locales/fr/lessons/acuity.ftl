## An edge match

lesson-acuity-edge = Bord
lesson-acuity-edge-task =
    Le motif de la grande tuile se cache à cheval sur deux tuiles. Repérez-le, puis appuyez sur « Je
    la vois ! »
lesson-acuity-edge-pick =
    Touchez le milieu de cet emplacement sur le plateau, puis appuyez sur Montrer.
lesson-acuity-edge-hint = Cherchez deux losanges verts côte à côte, dans la zone claire.
lesson-acuity-edge-praise =
    Oui ! Deux symboles d’une tuile et deux de sa voisine : c’est une correspondance de bord.

## A corner match

lesson-acuity-corner = Coin
lesson-acuity-corner-task =
    Celle-ci se cache à la jonction de quatre tuiles, couchée sur le côté. Tous les sens comptent.
lesson-acuity-corner-pick =
    Touchez le point où les quatre coins se rejoignent, puis appuyez sur Montrer.
lesson-acuity-corner-hint = Essayez la zone claire, avec les deux étoiles en haut.
lesson-acuity-corner-praise =
    Oui ! Un symbole sur chacune de quatre tuiles : c’est une correspondance de coin.

## A turning match

lesson-acuity-turn = Pivot
lesson-acuity-turn-task =
    Ici, une tuile doit pivoter d’un quart de tour. Trouvez la moitié gauche : un rond au-dessus
    d’une étoile.
lesson-acuity-turn-pick =
    Touchez l’emplacement, puis un symbole entouré pour l’y amener. Si tout correspond,
    montrez.
lesson-acuity-turn-hint = Touchez la zone claire, puis amenez-y l’étoile jaune.
lesson-acuity-turn-praise =
    Oui ! Un quart de tour d’une seule tuile : c’est une correspondance par pivot.

## After a slip. $hint is the step's own hint.

lesson-acuity-mirrored = Presque : c’est son image en miroir. { $hint }
lesson-acuity-elsewhere = Pas là. { $hint }
lesson-acuity-needs-turn = C’est le bon emplacement ! Touchez l’étoile à côté pour l’y amener.
lesson-acuity-needs-no-turn =
    C’est le bon emplacement, mais sans pivot. Pour l’annuler, touchez le symbole marqué dans la
    loupe.
lesson-acuity-call-first =
    Vous la voyez ? Appuyez d’abord sur « Je la vois ! », puis touchez l’emplacement.

## In any step

lesson-acuity-found = Bien vu !
lesson-acuity-tile = À trouver, dans le sens horaire depuis le coin en haut à gauche : { $symbols }.
lesson-acuity-keys =
    Clavier : flèches pour bouger, { $turn } pour pivoter, Espace pour appeler et montrer.

## At the end

lesson-acuity-recap-look =
    En partie, cherchez d’abord et appelez ensuite. Après « Je la vois ! », vous n’avez que quelques
    secondes pour montrer.
lesson-acuity-recap-stakes =
    Si c’est juste, la tuile est à vous. Sinon, vous êtes sur la touche jusqu’à la suivante.
lesson-acuity-recap-challenge = Aucune correspondance ? Appuyez sur Défi.
