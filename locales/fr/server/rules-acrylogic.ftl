rules-acrylogic-lead =
    Peignez une grille vide avec des chiffres et des couleurs. Les petits repères entre les cases
    suffisent pour tout trouver.

## The grid

rules-acrylogic-grid = La grille
rules-acrylogic-pairs =
    Au départ, rien n’est peint. Donnez à chaque case un chiffre et une couleur, et <b>utilisez
    chaque paire une fois et une seule</b> : un seul 1 rouge, un seul 2 rouge, un seul 1 bleu, et
    ainsi de suite.
rules-acrylogic-repeats =
    Contrairement au sudoku, un chiffre ou une couleur peut se répéter dans une ligne ou une
    colonne.
rules-acrylogic-size = Grille
rules-acrylogic-numbers = Chiffres
rules-acrylogic-colors = Couleurs
rules-acrylogic-numbers-3 = 1 à 3
rules-acrylogic-colors-3 = Jaune, bleu et rouge
rules-acrylogic-numbers-4 = 1 à 4
rules-acrylogic-colors-4 = Ces trois-là, et le blanc
rules-acrylogic-numbers-5 = 0 à 4
rules-acrylogic-colors-5 = Ces quatre-là, et le noir
rules-acrylogic-largest =
    La grille 5×5, avec son 0 et sa peinture noire, n’existe pas dans le jeu imprimé. Nous la jouons
    comme le font les fans.

## The marks

rules-acrylogic-marks = Les repères
rules-acrylogic-borders =
    Un repère vous renseigne sur les deux cases qu’il touche. Une bordure porte un repère ou aucun,
    et une bordure vide ne vous apprend rien.
rules-acrylogic-sum =
    <b>Un chiffre est une somme.</b> 2 et 3 font 5. Ce repère ne dit rien de leurs couleurs.
rules-acrylogic-mix =
    <b>Une couleur est un mélange.</b> Le rouge et le bleu donnent du violet. Ce repère ne dit rien
    de leurs chiffres.
rules-acrylogic-crossed-sum =
    <b>Un chiffre barré est faux.</b> La somme de ces deux cases peut être tout sauf 4.
rules-acrylogic-crossed-mix =
    <b>Une couleur barrée aussi.</b> Le mélange de ces deux cases peut être tout sauf du vert.
rules-acrylogic-mixing = Mélanger les couleurs
rules-acrylogic-mixing-primaries =
    Le jaune, le bleu et le rouge se mélangent comme dans une boîte de peinture.
rules-acrylogic-mixing-same = Rajouter la même couleur ne change rien.
rules-acrylogic-mixing-white = Le blanc est comme de l’eau : il laisse voir l’autre couleur.
rules-acrylogic-mixing-black = Le noir, noté { $letter }, recouvre tout.
rules-acrylogic-aid =
    Inutile de les apprendre par cœur. Pendant que vous peignez, le bouton Aide affiche toutes les
    sommes et tous les mélanges.

## Speed Painting

rules-acrylogic-speed =
    Une course, à deux ou plus, sur une série de grilles appelée magazine. Chaque grille est une
    manche, et vous les jouez dans l’ordre.
rules-acrylogic-speed-start =
    La même grille apparaît pour tout le monde en même temps. Peignez votre exemplaire, que personne
    d’autre ne voit.
rules-acrylogic-speed-announce =
    Quand vous avez fini, appuyez sur <b>Annoncer</b>. Votre grille se verrouille, et vous marquez
    un point par personne qui n’a pas encore fini. À quatre, les trois premières places valent 3, 2
    et 1.
rules-acrylogic-speed-stop =
    La manche s’arrête dès qu’une seule personne peint encore. Celle-ci marque 0, sans pénalité.
rules-acrylogic-speed-check =
    Les grilles annoncées sont vérifiées devant tout le monde. Les erreurs coûtent des points.
rules-acrylogic-speed-win = Après la dernière grille, le total le plus élevé l’emporte.
rules-acrylogic-fill =
    <b>Remplissez d’abord.</b> Vous ne pouvez annoncer que si chaque case a son chiffre et sa
    couleur. Rien ne vous dit ce qui est juste ou faux avant la vérification.
rules-acrylogic-mistakes =
    <b>Erreurs.</b> Une case dont le chiffre, la couleur ou les deux sont faux compte pour une
    erreur. Votre total peut descendre sous zéro. L’hôte choisit le tarif :
rules-acrylogic-per-error =
    1 point par case fausse. C’est le choix habituel, et vous gardez vos points d’arrivée.
rules-acrylogic-per-grid =
    1 point par grille fausse, quel que soit le nombre d’erreurs. Là aussi, vous gardez vos points
    d’arrivée.
rules-acrylogic-forfeit =
    Tout ce que la grille vous a rapporté, et 1 point de plus. Dans une grande salle, répondre au
    hasard pourrait sinon être payant. Au-delà de 12 personnes, le salon passe donc à ce prix et le
    signale, sauf si l’hôte en a choisi un.
rules-acrylogic-limit =
    <b>Aucune manche ne s’éternise.</b> Elle s’arrête aussi au bout de { $limit } (ou de la limite
    fixée par l’hôte ou par le rythme choisi), quand l’hôte la termine, ou quand quelqu’un a annoncé
    ou renoncé et que toutes les autres personnes ont renoncé ou sont absentes depuis { $away }. Une
    grille inachevée vaut 0. Une personne qui renonce ou s’absente rapporte quand même un point à
    celles qui finissent.
rules-acrylogic-closing =
    <b>Dès que la moitié de la table a annoncé</b>, un dernier chrono peut démarrer pour les autres,
    afin que personne n’attende longtemps. Le salon en indique la durée.
rules-acrylogic-helps =
    <b>Coups de pouce pour les plus jeunes.</b> Les personnes marquées comme plus jeunes reçoivent
    les deux qui suivent, et l’hôte peut donner l’un ou l’autre à n’importe qui :
rules-acrylogic-starter-squares =
    Cases offertes : environ un quart de la grille est déjà peint, et ne peut pas être modifié.
rules-acrylogic-head-start =
    Longueur d’avance : les autres reçoivent la grille { $time } plus tard, et le chrono de la
    manche démarre alors.
rules-acrylogic-review =
    <b>Après chaque manche</b>, la partie reprend quand tout le monde est prêt, ou { $time } après
    le premier « On y va », sauf si l’hôte met en pause. Si vous n’aviez pas fini, vous voyez votre
    grille face à la solution, et pouvez la terminer sans marquer de points.
rules-acrylogic-close =
    <b>Les arrivées serrées</b> reviennent à qui a appuyé en premier. Nous tenons compte d’une
    connexion lente, comme pour <a href="{ $address }">les appels dans Acuity</a>.
rules-acrylogic-coming =
    <b>Arrivées et départs.</b> Une fois la partie commencée, qui arrive ne peut que regarder. Si
    votre connexion tombe, votre place et votre grille vous attendent, et on considère que vous
    peignez encore. En cas de départ définitif ou d’exclusion, vous ne comptez plus et finissez à la
    dernière place. Quand il ne reste qu’une personne en jeu, la partie est finie.

## Relax Painting

rules-acrylogic-relax =
    Ici, pas de course. Ouvrez un magazine, choisissez la grille qui vous plaît, et prenez tout
    votre temps. Jouez en solo, ou invitez des proches pour peindre ensemble les mêmes grilles.
rules-acrylogic-relax-hints =
    Une vérification signale les cases fausses à ce stade. Un indice montre d’abord où regarder.
    Redemandez-le : il dit quoi y mettre, et vous explique pourquoi, pas à pas.
rules-acrylogic-relax-clock =
    Chaque grille a son chrono, qui tourne tant que quelqu’un du groupe l’a ouverte. Pour établir un
    meilleur temps, il faut la résoudre sans vérification ni indice.
rules-acrylogic-relax-friends =
    On peut vous rejoindre à tout moment. Votre travail est conservé grille par grille, pour vous et
    pour chaque groupe avec lequel vous peignez. Le bouton Annuler ne retire que vos propres coups
    de pinceau, et ne touche pas à ce que quelqu’un a repeint depuis.

## Rated games

rules-acrylogic-unrated-magazine = Le magazine n’a pas été généré exprès pour cette partie.
rules-acrylogic-unrated-penalty =
    Les erreurs ne coûtent que 1 point pour toute une grille. À quatre ou plus, deviner rapporterait
    plus que réfléchir.
rules-acrylogic-unrated-clock = La durée maximale d’une manche est plus courte que d’habitude.
rules-acrylogic-unrated-help = Quelqu’un a des cases offertes ou une longueur d’avance.
rules-acrylogic-too-fast =
    Sans programme, personne ne peint une grille juste en moins d’une demi-seconde par case.

## The pictures, for screen readers

rules-acrylogic-neighbors =
    Un { $number1 } { $color1 } et un { $number2 } { $color2 }, séparés par un { $crossed ->
        [true] repère { $mark } barré
       *[false] repère { $mark }
    }.
rules-acrylogic-makes = { $first } et { $second } donnent { $result }
