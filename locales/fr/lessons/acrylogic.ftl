## A sum

lesson-acrylogic-sum = Somme
lesson-acrylogic-sum-task =
    Un chiffre entre deux cases est leur somme. Touchez le « ? », puis son chiffre.
lesson-acrylogic-sum-wrong = 2 et { $number } font { $sum }. Que faut-il ajouter à 2 pour faire 5 ?
lesson-acrylogic-sum-praise = Oui ! 2 et 3 font 5.

## A mix

lesson-acrylogic-mix = Mélange
lesson-acrylogic-mix-task = Une couleur entre deux cases est leur mélange. Peignez le « ? ».
lesson-acrylogic-mix-wrong =
    Jaune et { $color } donnent { $mix }. Quelle couleur change le jaune en vert ?
lesson-acrylogic-mix-praise = Oui ! Jaune et bleu donnent vert.

## A crossed mark

lesson-acrylogic-cross = Barré
lesson-acrylogic-cross-task =
    Un 3 barré : la somme n’est pas 3. Jamais deux cases identiques. Complétez le « ? ».
lesson-acrylogic-cross-wrong =
    1 et 2 font 3, or la croix dit que la somme n’est pas 3. Essayez un autre chiffre.
lesson-acrylogic-cross-taken =
    Il y a déjà un 3 rouge, et chaque paire n’apparaît qu’une fois. Essayez un autre chiffre.
lesson-acrylogic-cross-praise = Oui ! Il ne reste que le 1 rouge.

## In any step. "number" and "color" in a key are what the square lacks.

lesson-acrylogic-tap-first-number = Touchez d’abord la case « ? », puis choisissez son chiffre.
lesson-acrylogic-tap-first-color = Touchez d’abord la case « ? », puis choisissez sa couleur.
lesson-acrylogic-needs-number = Cette case a déjà sa couleur. Il lui manque un chiffre.
lesson-acrylogic-needs-color = Cette case a déjà son chiffre. Il lui manque une couleur.
lesson-acrylogic-where = Le point d’interrogation est ligne { $row }, colonne { $column }.
lesson-acrylogic-keys = Clavier : flèches pour bouger, { $digits } et { $letters } pour peindre.

## At the end

lesson-acrylogic-recap-pairs = Remplissez la grille : chaque chiffre sert une fois par couleur.
lesson-acrylogic-recap-announce = En course, annoncez dès la fin. Les erreurs coûtent des points.
